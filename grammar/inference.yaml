# What the comparison of two propositions needs to know. The links between particular words are in
# lexicons/links.yaml.
format: 1
tables:
  # The strength of a presupposition that the text has settled. The rest are weighed.
  strength_by_status: {given: 1, filtered: 0.1, plugged: 0.2, cancelled: 0.05, bound: 0.05}

classes:
  # Stems that a comparison passes over.
  contentless_word: [
    a, an, the, some, any, this, that, these, those, of, to, at, in, be, do, have, "s", and, who,
    which, whom, there, someone, something, somewhere, somehow, anyone, anything, anywhere,
    somebody, anybody, own, very, really
  ]
  # Words that stand for any person or thing.
  placeholder: [
    someone, somebody, something, anyone, anybody, anything, nobody, nothing, none, no, one, any,
    some, person, people, thing
  ]
  # Quantifiers after which a phrase can be made neither wider nor narrower.
  proportional_word: [all, every, each, both, most, many, few, half, only, several, everyone, everybody]
  # Adverbs that put a clause at an earlier time.
  earlier_adverb: [before, previously, earlier, formerly, beforehand, already, originally, initially]
  # Adverbs of time that a comparison passes over.
  vacuous_adverb: [ever, once, still, now, currently, anymore, all]
  # Modifiers that cannot be left out: a fake gun is no gun.
  unrealising_word: [
    almost, nearly, fake, former, allege, suppose, imaginary, toy, pretend, counterfeit, would,
    potential, possible, future, ex, if, unless, or, without
  ]
  # Verbs after which the subject has the object.
  acquiring_verb: [buy, get, adopt, acquire, obtain, inherit, receive, rent, hire, win, keep]
  # Stems of `brings` and `excludes` whose denial reverses what they say one has.
  defining_word: [
    marry, employ, mother, father, parent, engage, insure, bachelor, single, unmarried, childless,
    unemployed, homeless, uninsured
  ]
  # Verbs whose object need not exist.
  intensional_verb: [
    want, need, seek, lack, desire, wish, imagine, require, request, demand, crave, expect, promise,
    owe, plan, avoid, prevent, resemble, deserve, prefer, dream, hope, consider, fear, refuse, deny
  ]
  # Verbs whose prepositional object need not exist.
  seeking_verb: [look, search, hunt, ask, wait, hope, long, wish, shop, apply, save, call, plan]
  # Prepositions whose object need not exist.
  denying_preposition: [without, like, as, instead, than]
  # Denied of the speaker, these say that a matter is open: "I don't know whether".
  knowing_word: [
    know, sure, certain, clear, idea, clue, say, tell, remember, recall, aware, confirm, convinced,
    known, evidence, proof
  ]
  # Words that say that a matter is open: "I wonder whether".
  doubting_word: [wonder, doubt, unsure, uncertain, unclear, unknown, doubtful, question, unlikely]
  # Verbs that name the moment of coming to know.
  discovery_verb: [discover, find, realize, realise, learn, notice, see, figure]
  # Verbs of coming to the end of something.
  completing_verb: [finish, complete, reach, graduate]
  # Verbs after which their own subject does nothing more.
  ending_verb: [die, perish, expire, collapse, quit, resign, leave, drop, sink, crash, fold]
  # Verbs whose object names the event: "made a decision".
  support_verb: [make, take, have, give, do, conduct, perform, undergo, reach]
  # Verbs that say only that an event comes about.
  occurring_verb: [happen, occur, take place]
  # Events that their possessor undergoes: in "his arrest", he arrests nobody.
  undergone_event: [
    birth, murder, assassination, killing, execution, burial, cremation, arrest, capture,
    apprehension, detention, imprisonment, incarceration, confinement, conviction, acquittal,
    indictment, arraignment, sentencing, prosecution, release, extradition, deportation, expulsion,
    eviction, exile, abduction, kidnapping, rescue, dismissal, firing, termination, removal,
    overthrow, impeachment, suspension, disqualification, demotion, promotion, nomination,
    election, appointment, inauguration, induction, adoption, hospitalization, hospitalisation,
    defeat, destruction, demolition, creation, founding, formation, establishment, construction,
    closure, dissolution, abolition, cancellation, enactment, repeal, publication, introduction,
    implementation, inclusion, exclusion, treatment, launch, sale
  ]
  # Prepositions after which an event has come about.
  realising_preposition: [after, since, following, despite, during, upon]
  # Words over which "not" after the verb would have the wrong scope, or would read badly.
  scope_taking_word: [
    some, someone, something, somebody, somewhere, several, already, still, too, also, even, only,
    both, all, every, each, most, few, well, longer
  ]
  # Phrases in which "a" introduces nothing.
  indefinite_idiom: [
    a lot, a bit, a little, a few, a while, a couple, kind of, sort of, of course, in fact,
    for example, for instance, in case, in order, in front, on top, take place, at home, by chance,
    as a result, in addition, in general, in particular, on purpose, make sense, pay attention
  ]
  # Tags that take back the presupposition before them.
  suspending_phrase: [if any, if anything, if anyone, if anybody, if at all, if ever, if anywhere]
  # Verbs of saying and believing by which a speaker passes something on rather than disowns it.
  endorsing_verb: [agree, indicate, hear, gather, doubt, mean, note, explain, decide, conclude]
