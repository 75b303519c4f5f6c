# How numbers, amounts, dates and places are said, and where two of them rule each other out.
format: 1
tables:
  numbers: {
    zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
    ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
    seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
    sixty: 60, seventy: 70, eighty: 80, ninety: 90
  }
  multiples: {
    dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000,
    trillion: 1000000000000
  }
  # Letters that multiply a sum of money: "$5m".
  money_multiples: {k: 1000, m: 1000000, mn: 1000000, b: 1000000000, bn: 1000000000}
  # The least number that each word stands for.
  vague_numbers: {dozens: 24, scores: 40, hundreds: 200, thousands: 2000, millions: 2000000}
  # What the words before a number make of it. `plain` is that number or more.
  count_qualifiers: {
    exactly: exactly, precisely: exactly, only: exactly, just: exactly, at least: plain,
    more than: above, over: above, longer than: above, greater than: above, upwards of: plain,
    less than: below, fewer than: below, under: below, at most: at most, up to: at most,
    about: about, around: about, roughly: about, approximately: about, "approx.": about,
    nearly: about, almost: about, "~": about
  }
  # Unit -> what it measures, and its size beside the other units of that.
  units: {
    "$": [dollar, 1], "us$": [dollar, 1], dollar: [dollar, 1], usd: [dollar, 1], buck: [dollar, 1],
    cent: [dollar, 0.01], "€": [euro, 1], euro: [euro, 1], eur: [euro, 1], "£": [sterling, 1],
    gbp: [sterling, 1], quid: [sterling, 1], pence: [sterling, 0.01], "¥": [yen, 1], yen: [yen, 1],
    "₹": [rupee, 1], rupee: [rupee, 1], "%": [percent, 1], percent: [percent, 1],
    per cent: [percent, 1],
    second: [duration, 1], sec: [duration, 1], ms: [duration, 0.001], minute: [duration, 60],
    min: [duration, 60], hour: [duration, 3600], hr: [duration, 3600], day: [duration, 86400],
    week: [duration, 604800], fortnight: [duration, 1209600], month: [duration, 2629800],
    year: [duration, 31557600], decade: [duration, 315576000], century: [duration, 3155760000],
    millimetre: [length, 0.001], millimeter: [length, 0.001], mm: [length, 0.001],
    centimetre: [length, 0.01], centimeter: [length, 0.01], cm: [length, 0.01], metre: [length, 1],
    meter: [length, 1], m: [length, 1], kilometre: [length, 1000], kilometer: [length, 1000],
    km: [length, 1000], inch: [length, 0.0254], foot: [length, 0.3048], ft: [length, 0.3048],
    yard: [length, 0.9144], mile: [length, 1609.344],
    microgram: [mass, 0.000001], mcg: [mass, 0.000001], milligram: [mass, 0.001], mg: [mass, 0.001],
    gram: [mass, 1], g: [mass, 1], kilogram: [mass, 1000], kilo: [mass, 1000], kg: [mass, 1000],
    tonne: [mass, 1000000], ounce: [mass, 28.35], oz: [mass, 28.35], pound: [mass, 453.6],
    lb: [mass, 453.6], lbs: [mass, 453.6],
    millilitre: [volume, 0.001], milliliter: [volume, 0.001], ml: [volume, 0.001],
    litre: [volume, 1], liter: [volume, 1], gallon: [gallon, 1],
    byte: [data, 1], kb: [data, 1000], kilobyte: [data, 1000], mb: [data, 1000000],
    megabyte: [data, 1000000], gb: [data, 1000000000], gigabyte: [data, 1000000000],
    tb: [data, 1000000000000], terabyte: [data, 1000000000000],
    mph: [speed, 1.609344], kph: [speed, 1], "km/h": [speed, 1], degree: [degree, 1],
    "°": [degree, 1], watt: [power, 1], kw: [power, 1000], volt: [voltage, 1]
  }
  # Adverbs of rate, and the unit that each is per.
  rate_adverbs: {hourly: hour, daily: day, weekly: week, monthly: month, yearly: year, annually: year}
  months: {
    january: 1, jan: 1, february: 2, feb: 2, march: 3, april: 4, apr: 4, may: 5, june: 6, jun: 6,
    july: 7, jul: 7, august: 8, aug: 8, september: 9, sep: 9, sept: 9, october: 10, oct: 10,
    november: 11, nov: 11, december: 12, dec: 12
  }
  weekdays: {
    monday: 1, mondays: 1, tuesday: 2, tuesdays: 2, wednesday: 3, wednesdays: 3, thursday: 4,
    thursdays: 4, friday: 5, fridays: 5, saturday: 6, saturdays: 6, sunday: 7, sundays: 7
  }
  # Words that follow an hour, and the hour at which their half of the day starts.
  day_halves: {am: 0, "a.m.": 0, "a.m": 0, pm: 12, "p.m.": 12, "p.m": 12}
  named_hours: {noon: 12, midday: 12, midnight: 0}
  # Preposition -> the role that it marks, where several mark the same.
  role_markers: {
    in: at, "on": at, during: at, inside: at, upon: at, into: to, onto: to, towards: toward,
    till: until, of: about, regarding: about, concerning: about, out of: from, amongst: among
  }

classes:
  # Words between an amount and the unit that it is per.
  rate_marker: [per, a, an, each, every, /]
  # What stands between the two ends of a range.
  range_marker: [to, "-", "–"]
  # Words that open a range.
  range_opener: [between]
  # Words for a half.
  half_word: [half]
  # Words that can stand between a number and its unit.
  unit_modifier: [business, working, calendar, full, whole, us]
  # Words that make a number an hour.
  hour_word: ["o'clock"]
  # Words that make an ordinal a century.
  century_word: [century]
  # Verbs that give one amount to their subject: what costs $29 does not cost $49.
  measuring_verb: [
    be, have, cost, weigh, measure, last, total, amount, charge, hold, contain, include, span,
    cover, number, equal, score, owe, price, value, sentence, fine, kill, retail, expire
  ]
  # What happens to a thing once, and so has one date and one place.
  once_only_verb: [
    bear, die, bury, found, establish, incorporate, build, construct, invent, discover, create,
    publish, release, launch, premiere, write, compose, paint, assassinate, murder, kill, execute,
    sink, demolish, destroy, abolish, dissolve, graduate, acquire, happen, occur, begin, start, end,
    expire, open, close, enact, ratify, introduce, complete, crown, retire, originate
  ]
  # What is so of a thing in one place, or on one date.
  locating_verb: [be, locate, situate, base, headquarter, live, reside, schedule, hold]
