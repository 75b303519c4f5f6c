# What the audit of a transcript needs to know of questions and answers.
format: 1
tables:
  # How grave an unconceded assumption is, by rule or else by family. What is not listed, such as
  # bare existence or a prior state, counts only if it was denied or holds a blaming word.
  assumption_weights:
    aspectual.ongoing: 0.9
    aspectual.ongoing_infinitive: 0.9
    aspectual.ongoing_prepositional: 0.9
    aspectual.remaining: 0.6
    factive: 0.8
    cleft.it: 0.8
    question.direct: 0.7
    question.in_place: 0.7
    question.that_clause: 0.7
    question.embedded: 0.5
    iterative.again: 0.8
    iterative.still: 0.6
    iterative.anymore: 0.6
    counterfactual.past: 0.55
    implicative: 0.6
    adverbial.past: 0.6
    adverbial.gerund: 0.6
    adverbial.earlier_gerund: 0.6
    adverbial.perfect_participle: 0.5
    manner: 0.5
    relative.clause: 0.4
    focus.only: 0.4
    focus.not_only: 0.4
    focus.even: 0.4
    focus.too: 0.4
  # Contractions, as the answers below spell them.
  spoken_in_full: {
    "'s": is, "'m": am, "'re": are, "'ve": have, "'d": would, "'ll": will, ca: can, wo: will
  }

classes:
  # These say that the event happened, or that it did not, however the question was worded.
  yes_answer: [
    "yes", yeah, yep, yup, yea, aye, uh-huh, uh huh, mm-hmm, mm-hm, um-hum, sure, absolutely,
    certainly, definitely, of course, indeed, affirmative
  ]
  no_answer: [
    "no", nope, nah, never, huh-uh, uh-uh, negative, absolutely not, certainly not, definitely not,
    of course not, not at all, not once, no way, not ever, not so
  ]
  # These take the question as it was worded, with its "not".
  agreeing_answer: [
    correct, right, "true", exactly, precisely, agreed, fair, fair enough, accurate, i agree,
    i would agree, i agree with that, i would agree with that, i agree with you, i admit that,
    i admit it, that is correct, that is right, that is true, that is so, that is fair,
    that is accurate, that is a fair statement, that is fair to say, that would be correct,
    that would be fair, that would be true, it is true, you are right, you are correct
  ]
  disagreeing_answer: [
    incorrect, wrong, "false", untrue, not true, not correct, i disagree, i would disagree,
    i do not agree, i would not agree, i do not agree with that, i would not agree with that,
    i disagree with that, i deny that, i deny it, that is not correct, that is not right,
    that is not true, that is not so, that is not fair, that is not accurate, that is incorrect,
    that is wrong, that is false, that is untrue, that is a lie, it is not true, you are wrong,
    that never happened, it never happened, that did not happen, that is not what happened
  ]
  # An answer to "who" or "what" that says there was none.
  empty_answer: [nobody, no one, nothing, none, nowhere, neither, not any, zero]
  # Openings that neither concede nor deny.
  unsure_answer: [
    i do not recall, i do not remember, i do not recollect, i do not know, i can not recall,
    i can not remember, i can not say, i could not say, i could not tell you, i can not tell you,
    i would not know, i am not sure, i am not certain, i am unsure, i can not be sure,
    i have no idea, i have no recollection, i have no memory, i have no knowledge, i forget,
    no idea, not sure, do not know, do not recall, do not remember, not that i, not to my,
    i do not think so, i do not believe so, i guess so, i suppose so, maybe, perhaps, possibly,
    probably, it is possible, that is possible, could be, i may have, i might have, if you say so,
    it depends, not necessarily, not exactly, not really, yes and no
  ]
  # Openings that refuse the question.
  protesting_answer: [
    i can not answer, i will not answer, i refuse, i decline, i invoke, i take the fifth,
    i plead the fifth, on the advice of, on advice of, i do not understand, i do not follow,
    i do not accept, i would not say, i would not call, i would not put it, i never said,
    i did not say, that is not what i, could you repeat, can you repeat, would you repeat,
    could you rephrase, can you rephrase, please repeat, say that again, what do you mean,
    excuse me, pardon, no comment, that is not a fair, that is an unfair, that assumes,
    you are assuming, i reject, i object, i resent
  ]
  # Words that add nothing to a short answer.
  answer_padding: [
    well, oh, okay, ok, again, actually, honestly, really, quite, just, as i said, like i said,
    i told you, i am sorry, sorry, you know, i mean, please, hm, hmm, hmmm, hmph, huh, eh, mmm
  ]
  answer_intensifier: [absolutely, certainly, definitely, sure, most]

  # Predicates that only wrap the statement put to the witness: "isn't it true that ...".
  putting_word: [
    "true", correct, right, fair, safe, accurate, fact, case, truth, agree, admit, concede,
    acknowledge, accept, confirm, testimony
  ]
  # A closing question that asks whether the statement before it is known to the witness.
  recalling_question: [
    do you recall that, do you remember that, do you recall, do you remember, remember that,
    are you aware of that, were you aware of that, did you know that, do you know that
  ]
  # A closing question that asks for assent, besides the tags of discourse.yaml.
  assent_question: [
    do you agree, would you agree, do you agree with that, would you agree with that, am i right,
    am i correct, do i have that right, yes or no, true or false
  ]
  # Verbs of a request for an account: "can you tell us where ...".
  requesting_verb: [tell, explain, describe, state, identify, show, list, spell]
  # Question words that ask about an event while taking the whole of it as settled.
  reason_question: [why, how come]
  habit_question: [how often, how many times]

  # Stems that impute fault or harm, which a witness has reason to contest.
  blaming_word: [
    abandon, abuse, accomplice, addiction, affair, alter, argument, assault, attack, backdate, beat,
    betray, blackmail, blame, breach, bribe, broken, careless, carelessly, carelessness, cheat,
    conceal, conspiracy, crime, damage, deceive, deception, defect, defective, defraud, delete,
    destroy, dishonest, disobey, disregard, drunk, embezzle, erase, error, fabricate, fail, failure,
    fake, false, falsify, fault, faulty, fight, flee, forge, forgery, fraud, grudge, gun, harass,
    hide, ignore, illegal, illegally, intoxicate, kickback, kill, knife, liar, lie, malpractice,
    misconduct, mislead, misrepresent, mistake, murder, neglect, negligence, negligent,
    negligently, punch, reckless, recklessly, recklessness, rob, shoot, shred, skip, smuggle, speed,
    stab, steal, tamper, theft, threat, threaten, unsafe, untruthful, violate, violation, weapon,
    withhold
  ]
  # Verbs that say next to nothing by themselves.
  light_verb: [be, do, have, exist, happen, occur, say, tell, mean, think, know, get, go, come]
  # Verbs of a witness's ordinary story: to ask when or where is not to accuse.
  routine_verb: [
    see, hear, look, observe, notice, find, learn, feel, arrive, reach, begin, start, finish, end,
    last, work, join, hire, employ, attend, study, graduate, bear, grow, move, meet, talk, speak,
    stand, sit, stay, wait, wear, become, spend, read, review, use, want, need, try
  ]
  # Verbs that add no fact to whether their complement came about.
  outcome_verb: [fail, omit, manage, happen]
  # States of which nobody needs to be persuaded.
  trivial_state: [alive, live, breathe, young, child]
  # What the examination itself consists of.
  courtroom_word: [
    deposition, depose, testify, testimony, question, answer, jury, oath, swear, exhibit, page,
    transcript, court, courtroom, trial, today, ask, recess, subpoena
  ]
  # Stems that a restatement may add to what the witness said without adding a fact.
  incidental_word: [
    "on", for, with, from, by, about, up, out, back, over, as, then, first, just, actually, day,
    night, morning, afternoon, evening, time, mr, mrs, ms, dr, "mr.", "mrs.", "ms.", "dr.", here
  ]
