format: 1
tables:
  # Words that the realiser and its edits supply.
  wording:
    negation: not
    earlier, after the verb: before
    earlier, before the verb: previously
    earlier, of one occasion: just before that
    at present: now
    article: a
    article before a vowel: an
    definite article: the
    some: some
    hearer: you
    person: someone
    thing: something
    people: some people
    things: some things
    one of several: one
    naming: called
    duration: some time
    time: at some point
    manner: in some way
    conjunction: and
    one person: exactly one person
    one thing: exactly one thing
    alternative: other than
    genitive: "'s"
    genitive of a plural: "'"
    location: at
    goal: to
    enclosing location: in
    surface location: on
    upper bound: more than
    upper bound of a subject: no more than
    both: both
    partitive: of
    obligation: have to
    permission: can
    past permission: could
    possibility: might
    supposition: if
    wordy supposition: if it is the case that
    consequence: I will tell you
    denial: it is not the case that
    query: is it the case that
    guess: it might be the case that

classes:
  # Spellings whose first sound is not what their first letter suggests.
  vowel_sound_start: [hour, honest, honor, honour, heir, x-, "8", "11-", "18-", "11,", "18,", 11th, 18th]
  # Spellings that start with a vowel letter and a consonant sound.
  consonant_sound_start: [
    uni, use, usu, usa, uti, ure, uri, ura, ute, uto, ubi, uk, unanim, eu, ewe, one, once, u-
  ]
  # Words that begin like those of `consonant_sound_start` and yet have a vowel sound.
  vowel_sound_exception: [unin, unim, unid, oner, onei]
  # Capitals whose names begin with a vowel sound: "an MRI".
  vowel_sound_letter: [a, e, f, h, i, l, m, n, o, r, s, x]
  # Modifiers that pick out one among several, and make no sense after "a".
  selecting_modifier: [
    only, sole, same, very, own, entire, whole, other, next, last, latter, aforementioned,
    said, following, above, exact, particular, respective, single, rest, current
  ]
  # Place names that are also ordinary words, and so get no capital when case is restored.
  also_common_word: [
    turkey, china, chad, jordan, guinea, jersey, nice, reading, bath, mobile, buffalo, phoenix, us,
    cork, split, male, georgia, chile, panama, victoria
  ]
  # Nouns whose relative clause has no gap: "the way he left".
  circumstance_noun: [way, reason, place, manner, wonder]
  # Nouns that an infinitive completes, where after others it is more likely to give a purpose.
  infinitive_noun: [
    ability, attempt, authority, chance, decision, desire, duty, effort, failure, intention, need,
    obligation, offer, opportunity, option, order, permission, plan, power, promise, proposal,
    reason, refusal, request, responsibility, right, tendency, urge, way, willingness,
    agreement, choice, pledge, threat, vow
  ]
  # Prepositions that seldom say which thing a noun names, wherever the parser hangs them.
  loose_preposition: [
    as, like, than, because, despite, including, according, except, unlike, versus, without, per,
    due, compared, given, based, into, onto, through, via, regardless, rather, instead
  ]
  # Phrases that open a clause of purpose.
  purpose_phrase: [in order to, in order that, in order for, in case]
  # Words that open a clause of reason or concession.
  grounds_marker: [because, cause, cos, although, though, whereas]
  # Words that cannot end a phrase, so that speech which stops at one is broken off.
  leaning_word: [a, an, the, my, your, his, her, its, our, their, and, or, but, that, very, some, "no", any]
  # Particles that put a phrase in focus.
  focus_particle: [only, even, just, merely, also, too, either, solely]
  # Particles that add one thing to another.
  additive_particle: [also, too, either, well]
  # Titles whose full stop ends no sentence.
  abbreviated_title: [
    mr, mrs, ms, mx, dr, prof, sgt, lt, rev, sen, gov, st, capt, cmdr, cpl, det, insp, maj, messrs,
    ofc, pvt, supt
  ]
  # Abbreviations that follow a name.
  name_suffix: [sr, jr, esq]
  # Words whose full stop need not end a sentence.
  abbreviation: [
    abbr, acct, addl, adj, admin, al, amt, appt, approx, apr, assn, assoc, asst, attn, atty, aug, ave,
    avg, bldg, blvd, bros, ca, cf, co, corp, cont, ct, dec, dept, dist, div, doz, encl, esp, est,
    etc, excl, ext, feb, fri, ft, govt, hosp, hr, hrs, hwy, ibid, inc, incl, inst, intl, jul, jun, lb,
    lbs, ln, ltd, mfg, mfr, mgmt, mgr, misc, mos, mt, natl, nov, oct, orig, oz, pkg, pkwy, prev, pt,
    pty, qt, qty, rd, recd, resp, sep, sept, sq, ste, tbsp, tel, thurs, tsp, tues, univ, viz, vs, wk,
    wks, yd, yds, yr, yrs
  ]
  # The same, but ordinary words too. They count with a capital before a name, or before a number.
  abbreviation_before_name: [adm, cir, col, dep, fed, fr, gen, hon, pres, rep, sec, supp]
  # Abbreviations whose full stop ends no sentence before a number.
  abbreviation_before_number: [
    app, apt, art, ch, chap, cir, cl, col, doc, eq, ex, exh, fig, figs, jan, mar, max, min, "no", nos,
    para, paras, pg, pp, ref, reg, rm, sec, sect, stat, supp, tr, vol, vols
  ]
  # Abbreviations that qualify a number.
  abbreviated_adverb: [approx., ca., est., max., min.]
  # As in "pre- and post-war".
  after_suspended_hyphen: [and, or]
  # Nouns that a letter names, so that "Plan B." is no one's initial.
  lettered_noun: [
    annex, appendix, attachment, block, building, category, class, column, exhibit, figure, form,
    gate, grade, group, hepatitis, item, model, option, part, phase, plan, point, room, row,
    schedule, section, series, side, table, team, terminal, type, unit, vitamin, ward, wing, witness,
    zone
  ]
  # Words that keep a capital when case is restored.
  capitalised_word: [
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, april, june,
    july, august, september, october, november, december, english, french, german, spanish,
    american, chinese, japanese, russian, italian, british, european, christmas
  ]
  # Function words that the dictionary of forms lacks, which must not be taken for names.
  function_word: [
    the, and, but, nor, for, from, with, into, onto, upon, about, above, across, after, against,
    along, among, around, because, before, behind, below, beneath, beside, between, beyond, despite,
    during, except, off, out, over, since, than, that, through, toward, towards, under, until,
    unless, within, without, whether, while, although, though, there, here, two, three, four, five,
    six, seven, eight, nine, ten, eleven, twelve, twenty, thirty, forty, fifty, hundred, thousand,
    million, billion, else, per, via, "o", would, should, could
  ]
  # Adverbs that a cleft can put in focus: "it was then that he left".
  cleft_adverb: [then, here, there, now, later, ago, recently, yesterday, today, afterwards]
  # Nouns that "it" anticipates a clause about: "it is my view that", "it is of note that".
  extraposing_noun: [
    view, opinion, position, testimony, understanding, belief, contention, experience, impression,
    recollection, case, time, importance, note, interest, concern, significance, hope, wish, policy,
    practice, fault, feeling, intention, guess, truth, sign, wonder, secret, thing, nature, record,
    doubt, question, dispute, law, rule, sense, conclusion, problem, point, requirement
  ]
  # Endings of nouns that are mass unless a class of countable things lists them.
  mass_suffix: [ness, ism, ics, ing, ity, ology, ware, ery]
  # Nouns that can be counted in spite of an ending in `mass_suffix`.
  count_noun: [
    ability, activity, authority, capacity, charity, community, disability, entity, facility,
    identity, liability, majority, minority, opportunity, personality, possibility, priority,
    quality, quantity, responsibility, commodity, celebrity, abnormality, nationality, probability,
    university, variety, business, illness, witness, weakness, harness, likeness, mechanism,
    organism, criticism, apology, technology, methodology, ideology, feeling, finding, reading,
    meaning, warning, setting, opening, ending, beginning, offering, ruling, rating, saying,
    understanding, misunderstanding, sibling, spelling, recording, painting, drawing, listing,
    posting, booking, filing, calling, blessing, ceiling, craving, earring, pudding, sighting,
    crossing, dwelling, holding, landing, serving, upbringing, battery, delivery, discovery,
    gallery, lottery, mystery, recovery, robbery, artery, grocery, bakery, cemetery, surgery
  ]
  # Nouns that only count what follows their "of".
  group_noun: [pair, couple, group, number, lot, set, bunch, handful, dozen, majority, half, rest]
  # Words that have the number of what follows their "of".
  share_word: ["%", percent, half, some, most, all, any, lot, rest, majority, plenty]
  # Verbs whose "of" comes after their object, and is no part of it: "rob the guests of their rings".
  of_verb: [
    accuse, acquit, advise, assure, clear, convict, convince, cure, deprive, inform, notify, persuade,
    relieve, remind, rid, rob, strip, suspect, warn
  ]
  # Nouns whose "of" only names them: "the city of Lyon".
  named_noun: [city, town, village, state, island, province, county, month, year, port, kingdom]
  # Prepositions that can say which thing a possessed noun names.
  close_preposition: [of, about, between]
  # Nouns that take "to", which after others belongs to the verb.
  to_noun: [
    answer, key, door, road, path, way, solution, access, entrance, exit, approach, threat, damage,
    response, reply, reaction, reference, letter, visit, trip, journey, injury, right, claim, heir,
    alternative, amendment, change, contribution, exception, introduction, link, witness, route
  ]
  # Participles that take an object: "a dog called Rex".
  naming_participle: [called, named, titled, entitled, given, labeled, labelled, dubbed, marked]
  # Places that one is "on".
  surface_noun: [
    island, road, street, highway, track, stage, field, pitch, floor, roof, planet, moon, earth,
    beach, farm, platform, deck, bridge, ground, porch, balcony, campus, path, trail, sidewalk
  ]
  # Surroundings that need "the" after these prepositions. Typed questions often leave it out.
  setting_preposition: [in, into, inside, on, onto]
  # Surroundings that need "the" after a `setting_preposition`.
  setting_noun: [
    forest, rainforest, jungle, desert, sea, ocean, river, lake, pond, sky, moon, sun, universe,
    galaxy, world, atmosphere, countryside, wild, city, street, beach, garden, park, zoo, kitchen,
    bathroom, bedroom, classroom, library, supermarket, fridge, refrigerator, freezer, oven, floor,
    internet, morning, afternoon, evening
  ]
  # Modifiers that work like superlatives: "the first woman to walk there".
  ranking_modifier: [first, second, third, last]
  # Adverbs that pick out the occasion which "when" or "since" speaks of.
  occasion_adverb: [first, last, next]
  # Phrases that close a list only to leave it vague.
  general_extender: [
    or something, or anything, or whatever, or whatnot, and whatnot, and stuff, and everything,
    and so on, and so forth, or something like that,
    or anything like that, and things like that, and stuff like that
  ]
  # Phrases whose "or" offers no choice.
  approximation: [or about, or around, or near, or thereabouts]
  # Names that need "the". Typed questions often leave it out.
  name_with_the: [uk, usa, ussr, eu, internet, antarctic, arctic, netherlands, philippines]
  # Nouns for which "someone" can stand, though they name several people.
  body_of_people: [jury, staff, crew, crowd, audience, couple, family, generation, committee, police]
  # Adjectives that are not whole without their infinitive.
  infinitive_adjective: [able, unable, apt, inclined]
  # Phrases in which "any" needs no licenser.
  free_choice_phrase: [any * now, any moment, any minute, at any time, at any rate, any old]
  # Verbs after which "have to" is no obligation once their object is asked for.
  offering_verb: [say, offer, gain, lose, hide, fear]
  # Verbs whose "how much" is "something", and not "some amount".
  unmeasured_verb: [do, know, say, tell, remember, recall, see, hear, understand, learn, mean]
  # Verbs whose "it" can stand for an infinitive: "it takes time to heal".
  dummy_subject_verb: [mean, take, cost]
  # Nouns that a title may follow, which can look like a clause.
  titled_noun: [song, book, film, movie, show, album, poem, play, novel, series, phrase, saying, quote]
