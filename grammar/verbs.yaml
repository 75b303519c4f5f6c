format: 1
tables:
  # Forms that the inflection library lacks or gets wrong: base, -s, past, participle, -ing.
  # After a slash come spellings that are kept where the text has them.
  verb_forms:
    be: [be, is, was, been, being]
    have: [have, has, had, had, having]
    do: [do, does, did, done, doing]
    bear: [bear, bears, bore, borne/born, bearing]
    bet: [bet, bets, bet, bet, betting]
    bid: [bid, bids, bid, bid, bidding]
    bind: [bind, binds, bound, bound, binding]
    broadcast: [broadcast, broadcasts, broadcast, broadcast, broadcasting]
    cost: [cost, costs, cost, cost, costing]
    dive: [dive, dives, dived, dived, diving]
    fit: [fit, fits, fit, fitted, fitting]
    forbid: [forbid, forbids, forbade, forbidden, forbidding]
    get: [get, gets, got, gotten/got, getting]
    hang: [hang, hangs, hung, hung, hanging]
    lay: [lay, lays, laid, laid, laying]
    lie: [lie, lies, lied/lay, lied/lain, lying]
    light: [light, lights, lit, lit, lighting]
    overspend: [overspend, overspends, overspent, overspent, overspending]
    plead: [plead, pleads, pleaded, pleaded, pleading]
    quit: [quit, quits, quit, quit, quitting]
    relay: [relay, relays, relayed, relayed, relaying]
    ring: [ring, rings, rang, rung, ringing]
    shine: [shine, shines, shone, shone, shining]
    shrink: [shrink, shrinks, shrank, shrunk, shrinking]
    sightsee: [sightsee, sightsees, sightsaw, sightseen, sightseeing]
    sink: [sink, sinks, sank, sunk, sinking]
    spit: [spit, spits, spat, spat, spitting]
    strike: [strike, strikes, struck, struck, striking]
    text: [text, texts, texted, texted, texting]
    unmake: [unmake, unmakes, unmade, unmade, unmaking]
    wake: [wake, wakes, woke, woken, waking]
    weave: [weave, weaves, wove/weaved, woven, weaving]
    wind: [wind, winds, wound, wound, winding]
    work: [work, works, worked, worked, working]
  # "Lie" as a posture rather than a falsehood: the forms used before the words of `posture_cue`.
  posture_forms:
    lie: [lie, lies, lay, lain, lying]
  # "Be" by tense and agreement.
  be_forms:
    present first: am
    present singular: is
    present plural: are
    past first: was
    past singular: was
    past plural: were
  # Each form of an auxiliary: its lemma, tense and agreement ("-" where it shows none).
  auxiliaries:
    am: [be, present, first]
    "'m": [be, present, first]
    is: [be, present, singular]
    "'s": [be, present, singular]
    are: [be, present, plural]
    "'re": [be, present, plural]
    ai: [be, present, "-"]
    was: [be, past, singular]
    were: [be, past, plural]
    be: [be, "-", "-"]
    been: [be, "-", "-"]
    being: [be, "-", "-"]
    has: [have, present, singular]
    have: [have, present, plural]
    "'ve": [have, present, plural]
    had: [have, past, "-"]
    having: [have, "-", "-"]
    do: [do, present, plural]
    does: [do, present, singular]
    did: [do, past, "-"]
    get: [get, present, plural]
    gets: [get, present, singular]
    got: [get, past, "-"]
    gotten: [get, "-", "-"]
    getting: [get, "-", "-"]
  modals: {
    can: can, ca: can, could: could, may: may, might: might, must: must, shall: shall, sha: shall,
    should: should, will: will, wo: will, "'ll": will, would: would, "'d": would
  }
  # A modal of wishing, and the modal of the fact that it denies.
  factual_modals: {could: can, would: will}

classes:
  # Words after which "lie" is a verb of posture.
  posture_cue: [down, awake, still, asleep, low, in, on, there, beside, under]
  # Modals that can say how likely a thing is, and so may be lifted off what is taken for granted.
  epistemic_modal: [may, might]
  # Modals that before "have" say how likely a thing is.
  epistemic_perfect_modal: [may, might, could, must, can]
  # Modals of the future.
  future_modal: [will, shall]
  # Modals of what is only supposed.
  unreal_modal: [would, could, might, should]
  # Verbs that are incomplete without a word of manner, so "how" cannot be dropped.
  manner_taking_verb: [
    feel, look, sound, seem, taste, smell, treat, behave, fare, like, describe, define,
    characterize, characterise, rate, view, see, regard, perceive, put, spell, pronounce, say, vote,
    respond, react, handle, plead, appear, compare, act, perform, spend, turn, word, phrase, think,
    dare, mean, want, rank, classify, call
  ]
  # Verbs whose gap follows their object: "what did you tell him", "what do you call it".
  two_object_verb: [
    tell, give, ask, call, name, pay, charge, owe, show, send, offer, teach, cost, promise, bring,
    hand, lend, sell, feed, take, buy, make
  ]
  # Verbs that say what their object is: "what was it considered".
  labelling_verb: [
    consider, deem, term, label, dub, nickname, title, entitle, rename, elect, appoint, declare,
    designate, crown, award, grant
  ]
  # Verbs that need an object before their infinitive: "who did you tell to go".
  object_control_verb: [
    tell, persuade, convince, force, order, urge, advise, instruct, allow, permit, encourage, invite,
    hire, send, use, compel, direct, authorize, authorise, require, teach, warn, remind, cause
  ]
  # Verbs that link a subject or an object to its predicate.
  linking_verb: [be, become, remain, seem, prove, make]
  # Verbs that are not whole without an object, a complement or a preposition.
  incomplete_verb: [
    be, have, make, take, get, give, put, bring, use, need, want, say, tell, include, contain,
    become, seem, mean, keep, let, find, consider, involve, provide, require, receive, send, base,
    cause, hold, carry, like, describe, suggest, indicate, believe, create, obtain, own, reach,
    do, think, add
  ]
  # Participles that make a modal of "be": "be going to", "be supposed to".
  semi_modal: [going, gon, supposed, about]
  # Prefixes that leave a verb its own forms: "misspoke", "outsold".
  verb_prefix: [re, mis, under, un, over, out, up, down, pre, fore, with, counter, inter, co, de, dis]
  # Prefixes that stay on their verb through a hyphen.
  hyphenated_prefix: [re, co, pre, de, un, mis, cross, e, ex, non, x, mid]
  # Endings that stay on their noun through hyphens.
  hyphenated_suffix: [in-law, in-chief, in-command, at-law, at-arms, to-be]
  # Verbs whose object is the subject of a following gerund: "I recall him signing it".
  memory_verb: [remember, recall, recollect, regret, resent, appreciate, forget]
  # Verbs that report a quotation without taking a that-clause.
  quoting_verb: [ask, continue, inquire, wonder, laugh, sigh, cry, shout, call, snap, go, demand]
  # Verbs with which "which" tends to stand for a whole clause: "he left, which means war".
  commenting_verb: [
    be, mean, make, seem, suggest, explain, surprise, lead, cause, allow, help, give, leave, show,
    indicate, imply, result, annoy, upset, please, sound, suck, bring, prove, require, put, create
  ]
  # Participles that after "be" usually name a state and not an event.
  adjectival_participle: [
    closed, shut, locked, unlocked, married, divorced, broken, lost, filled, fixed, frozen, covered,
    finished, retired, tied, dressed, connected, attached, engaged, loaded, packed, sealed, hidden
  ]
  # Prepositions whose object can be a topic.
  topic_preposition: [about, of, to, on, into, at, as]
  # Verbs whose object is a length of time.
  duration_verb: [take, spend, need, require]
  # Verbs that cannot have a question word for their object.
  intransitive_verb: [go, come, arrive, belong, exist, happen, occur, die, sleep, listen, live, stay]
  # Verbs of not doing something.
  omitting_verb: [forget, fail, neglect, refuse, decline, omit]
