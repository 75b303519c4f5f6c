# What `suggest` needs to know. Model-written.
format: 1
classes:
  # Words by which a clause already ties itself to an earlier one, or sets itself against it.
  linking_word: [
    again, also, too, still, yet, either, neither, nor, anymore, longer, another, other, others,
    same, second, third, twice, more, back, even, only, likewise, similarly, equally, both, well,
    additionally, moreover, furthermore, besides, plus, instead, rather, already, first, else, so
  ]
  # With these, a clause corrects or replaces the one before and adds nothing to it.
  correcting_word: [but, however, though, although, whereas, while, actually, now, fact, just, or]
  # Words that go when "again" does.
  again_modifier: [once, yet, all, over]
  # Adverbs that put an event after the one before.
  sequence_adverb: [then, later, afterwards, afterward, soon, now, today, tonight, subsequently]
  # What happens to someone or something only once.
  unrepeatable_verb: [die, bear, kill, murder, invent, found, graduate, perish, drown, bury, destroy]
  # After these, "again" may only say that things are back as they were: "he closed it again".
  restoring_verb: [
    open, close, shut, rise, fall, go, come, leave, sit, stand, wake, start, begin, find, put, set,
    be, turn, get, become, pick, move, drop, raise, lower, disappear, appear, return, fill, empty
  ]
  # Verbs that say too little for two uses to be alike.
  vague_verb: [do, get, make, take, give, put, keep, let, go, come, become, mean, thank, hope]
  # Predicates after which an infinitive is something to wait for.
  expecting_word: [
    promise, plan, expect, suppose, due, agree, intend, schedule, mean, ask, tell, order, wait,
    hope, need, have, go, vow, pledge, offer, want, try
  ]
  # Verbs whose indefinite object is new, whatever has been mentioned.
  presenting_verb: [
    have, make, build, write, create, order, find, add, include, become, give, take, offer, send,
    bring, draw, bake, cook, choose, pick, need, use, hold, issue, file, launch, score, catch
  ]
