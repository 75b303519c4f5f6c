# What helps to tell what a pronoun refers to. Model-written.
format: 1
classes:
  # Predicates whose "it" is the weather or the hour.
  ambient_predicate: [
    rain, snow, hail, sleet, drizzle, pour, thunder, dawn, sunny, rainy, cloudy, windy, foggy,
    snowy, stormy, humid, chilly, late, early, dusk, daylight, o'clock,
  ]
  # Verbs whose "it" can stand in for a clause that follows: "it seems that", "it hurts to".
  extraposing_verb: [
    be, become, remain, seem, appear, look, sound, feel, turn, happen, follow, matter, occur,
    transpire, emerge, take, cost, help, hurt, pay, make, strike, surprise, bother, worry, annoy,
    amaze, please, sadden, depend, get, prove, go, suffice, come, mean,
  ]
  # Verbs whose object "it" can stand in for a clause that follows: "I find it odd that".
  anticipating_verb: [make, find, think, consider, deem, take, like, love, hate, appreciate, owe]
  # Adjectives after which the subject is the object of the infinitive: "it is easy to use".
  tough_adjective: [easy, hard, difficult, simple, safe, cheap, expensive, fun, tricky, free]
  # Adjectives and participles whose infinitive is about their own subject: "it is able to fly".
  subject_keeping_word: [
    able, unable, likely, unlikely, due, ready, bound, sure, certain, about, going, supposed, meant,
    designed, intended, used, expected, set, scheduled, required, allowed, made, built, said,
    believed, thought, known, considered, enough, too,
  ]
  # Phrases in which "it" stands for nothing.
  dummy_idiom: [
    it come to, as it were, as it happen, as it turn out, it turn out, it depend, it all depend,
    that be it, this be it, that 's it, damn it, darn it, dang it, screw it, face it, take it easy,
    make it to, make it through, make it out, make it back, make it home, call it a day, so be it,
    how be it go, how 's it go, it be like, it 's like, worth it, as i understand it, as i see it,
    put it * way, to put it, if it be not for, be it not for, have it not be for, have it that,
    i take it, get it over with, it do not matter, it do n't matter, hit it off, wing it,
  ]
  # Predicates that are mostly said of a deed or a statement, for which no noun stands.
  clausal_predicate: [
    true, false, right, wrong, correct, fine, okay, ok, alright, possible, impossible, likely,
    unlikely, clear, obvious, fair, unfair, funny, weird, odd, strange, crazy, interesting, hard,
    easy, difficult, important, necessary, fun, shame, pity, fault, case, matter, question, thing,
    mistake, idea, happen, mean, seem, depend, sound, feel, help, take, suck, upset, surprise,
    bother, annoy, worry, shock, occur,
  ]
  # Verbs whose object is mostly a deed or a statement.
  clausal_object_verb: [
    do, say, mean, know, believe, doubt, deny, admit, get, understand, mention, regret, think,
    forget, appreciate, guess, swear, promise, try, help, stand, hear, realize, realise, discuss,
  ]
  # Verbs whose subject has a mind.
  sentient_verb: [
    say, tell, ask, answer, reply, speak, talk, think, believe, know, want, wish, hope, feel,
    decide, agree, refuse, try, like, love, hate, fear, expect, understand, realize, realise,
    learn, remember, forget, see, hear, listen, watch, read, write, argue, claim, admit, deny,
    complain, insist, promise, choose, pay, buy, sell, own, hire, marry, live, die, eat, drink,
    laugh, smile, cry, sit, walk, meet, vote, win, teach, study, call, notice, wonder, plan,
  ]
  # Endings of nouns for people that person_noun does not list.
  person_suffix: [er, or, ist, ian, ant, man, ee]
  # Words that count off the noun after their "of".
  counting_word: [
    lot, number, couple, bunch, handful, dozen, hundred, thousand, million, majority, half, rest,
    percent, "%", plenty, ton, kind, sort, type, none, variety,
  ]
  # Quantifiers that can follow a pronoun: "they all".
  floating_quantifier: [all, both, each]
  # Modifiers that pick from a kind, so that "the" with the noun alone would mean something else.
  picking_word: [another, other, such, all, both, most, certain]
  # Verbs whose bare object is a kind: "Ann likes cats".
  liking_verb: [like, love, hate, dislike, enjoy, adore, prefer, fear]
  # Nouns that stand in fixed phrases or for a whole situation, and that a pronoun seldom takes up.
  vague_noun: [
    way, manner, fact, matter, course, example, instance, order, addition, kind, sort, type, lot,
    bit, part, sense, case, point, regard, respect, term, result, reason, sake, behalf, extent,
    front, end, rest, other, stuff, place, thanks, time, number,
  ]
  # Verbs after which "there" is the place where.
  locative_verb: [
    live, work, stay, study, teach, reside, settle, grow, remain, die, bear, eat, meet, shop, arrive,
  ]
  # Verbs after which "there" is the place to which.
  motion_verb: [go, move, travel, drive, fly, return, walk, relocate]
