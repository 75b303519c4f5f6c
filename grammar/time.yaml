format: 1
classes:
  # Adverbs that say when.
  time_adverb: [
    now, today, yesterday, tomorrow, tonight, soon, later, earlier, recently, lately, already, ago,
    then, before, afterwards, afterward, immediately, suddenly, currently, previously, once,
    someday, again, still, anymore, yet, just, early, late, overnight, forever, shortly, nowadays,
    ever, quickly, promptly, abruptly, gradually, slowly, since
  ]
  # Adverbs that say how often.
  frequency_adverb: [
    always, usually, often, sometimes, normally, typically, generally, occasionally, frequently
  ]
  # Prepositions that are temporal whatever follows them.
  time_preposition: [after, before, during, until, till, since, upon, following]
  # Prepositions that are temporal before a time, and otherwise not.
  time_or_place_preposition: [in, on, at, by, for, within, over, around, from, through, throughout]
  # Prepositions that say where.
  place_preposition: [
    in, at, to, from, near, into, across, through, throughout, around, outside, toward, towards
  ]
  # Verbs and adjectives before which the event of a "before" clause does not come about.
  preventing_verb: [
    die, prevent, defuse, stop, avert, block, intercept, halt, cancel, kill, thwart, foil, abort,
    catch, interrupt, disarm, extinguish, quash, perish, expire, arrest,
    withdraw, veto, scrap, shelve, abandon, destroy, rescue, save
  ]
  # Other prepositions whose gerund has the main clause's subject.
  adjunct_preposition: [while, despite, without, by]
