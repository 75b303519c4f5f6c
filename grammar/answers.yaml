# What the audit of a transcript needs to know of questions and answers.
format: 1
tables:
  # What can be a finding, by rule or else by family, and a factor on its learned score. What is not
  # listed, such as bare existence or a prior state, counts only if it is denied or blames someone.
  assumption_weights: {
    adverbial.as_soon_as: 1, adverbial.prior_to: 1,
    adverbial.earlier_gerund: 1, adverbial.gerund: 1, adverbial.given_that: 1,
    adverbial.now_that: 1, adverbial.past: 1, adverbial.perfect_participle: 1, aspectual.ongoing: 1,
    aspectual.ongoing_event: 1, aspectual.ongoing_infinitive: 1, aspectual.ongoing_prepositional: 1,
    aspectual.remaining: 1, attribution: 1, cleft.it: 1, counterfactual.instead_of: 1,
    counterfactual.past: 1, factive: 1, focus.even: 1, focus.not_only: 1, focus.only: 1,
    focus.too: 1, implicative: 1, iterative.again: 1, iterative.anymore: 1, iterative.still: 1,
    manner: 1, possessive.event: 1, question.contrast: 1, question.direct: 1, question.embedded: 1,
    question.in_place: 1, question.reason: 1, question.second_clause: 1, question.that_clause: 1,
    relative.clause: 1, statement: 1
  }
  # The ground of an objection, and the words that state it.
  objection_grounds:
    assumes facts: [
      assumes, assuming facts, assuming a fact, not in evidence, presupposes, presumes,
      false premise
    ]
    misstates: [
      misstates, misstating, misstated, misstatement, mischaracterizes, mischaracterises,
      mischaracterizing, mischaracterising, mischaracterization, mischaracterisation, misquotes,
      misquoting, misrepresents, not what he said, not what she said, not what the witness said,
      not his testimony, not her testimony, not the testimony, not what he testified,
      not what she testified
    ]
    form: [form]
    foundation: [foundation, personal knowledge]
    vague: [vague, ambiguous, unintelligible, confusing]
    compound: [compound]
    leading: [leading]
    argumentative: [argumentative, badgering, harassing, harassment]
    asked and answered: [asked and answered, repetitious, repetitive, cumulative]
    speculation: [speculation, speculative, speculate]
    hypothetical: [hypothetical]
    legal conclusion: [legal conclusion, legal opinion]
    expert opinion: [expert opinion, expert testimony, improper opinion, lay opinion]
    hearsay: [hearsay]
    relevance: [relevance, relevancy, irrelevant, not relevant, immaterial]
    privilege: [privilege, privileged, attorney-client, work product, fifth amendment]
    scope: [scope]
    overbroad: [overbroad, overly broad, narrative]
    best evidence: [best evidence, speaks for itself]
    improper impeachment: [improper impeachment]
    nonresponsive: [nonresponsive, non-responsive, not responsive, unresponsive]
  # What becomes of an objection. Only the bench sustains or overrules.
  objection_rulings:
    sustained: [sustained, sustain, rephrase, stricken]
    overruled: [
      overruled, overrule, denied, allow it, allow the question, allow that, may answer, can answer
    ]
    withdrawn: [withdrawn, withdraw]
  # Contractions, as the answers below spell them.
  spoken_in_full: {
    "'s": is, "'m": am, "'re": are, "'ve": have, "'d": would, "'ll": will, ca: can, wo: will
  }

classes:
  # Answers that say that the event happened, however the question was worded.
  yes_answer: [
    "yes", yeah, yep, yup, yea, aye, uh-huh, uh huh, mm-hmm, mm-hm, um-hum, sure, absolutely,
    certainly, definitely, of course, indeed, affirmative
  ]
  # Answers that say that the event did not happen.
  no_answer: [
    "no", nope, nah, never, huh-uh, uh-uh, negative, absolutely not, certainly not, definitely not,
    of course not, not at all, not once, no way, not ever, not so
  ]
  # Answers that take the question as it was worded, with its "not".
  agreeing_answer: [
    correct, right, "true", exactly, precisely, agreed, fair, fair enough, accurate, i agree,
    i would agree, i agree with that, i would agree with that, i agree with you, i admit that,
    i admit it, that is correct, that is right, that is true, that is so, that is fair,
    that is accurate, that is a fair statement, that is fair to say, that would be correct,
    that would be fair, that would be true, it is true, you are right, you are correct
  ]
  # Answers that reject the question as it was worded.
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
  # Anywhere near the start of an answer, these say that the testimony has been misstated.
  misquoted_answer: [
    i never said, i did not say, i have not said, i have never said, i did not testify,
    i never testified, i did not tell you, i never told you, i do not think i said,
    i do not think i did say, i do not believe i said, not what i said, not what i have said,
    not what i testified, not what i told you, not my testimony, not my evidence,
    words in my mouth, words into my mouth, misstatement of my, misstates my, misstating my,
    misquoting me, misquoted me, twisting my words, what i said was
  ]
  # After "I didn't say", these tell of a silence and correct no one.
  silence_word: [any, anything, a word, a thing, much, to, "yes", "no", hello, goodbye]
  # In the same place, these refuse the words that counsel has chosen.
  disowning_answer: [
    not what i am saying, not what i meant, your premise, the premise of your, the premise of the,
    your characterization, your characterisation, that characterization, that characterisation,
    mischaracterization, mischaracterisation, you are assuming, that assumes, your assumption,
    i would not call, i would not describe, i would not characterize, i would not characterise,
    i would not use the, i would not put it, who says, says who, who said i, your word, your words,
    no such thing
  ]
  # Before an echo, these doubt it: "I don't think I did".
  doubting_opening: [
    i do not think, i do not believe, i do not know, i do not accept, i do not agree,
    i am not sure, i am not aware, i am not convinced
  ]
  # Words that add nothing to a short answer.
  answer_padding: [
    well, oh, okay, ok, again, actually, honestly, really, quite, just, as i said, like i said,
    i told you, i am sorry, sorry, you know, i mean, please, hm, hmm, hmmm, hmph, huh, eh, mmm
  ]
  # Words that only strengthen a short answer.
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
  # A closing question that shows that the words before it were read from a document.
  reading_question: [
    do you see that, you see that, see that, can you see that, do you see that there,
    do you see it, do you see this, did i read that correctly, did i read that right,
    did i read that accurately, have i read that correctly, is that what it says,
    is that what you wrote, did you write that
  ]
  # What is read from, and the verbs that bring its words in.
  document_noun: [
    statement, report, email, e-mail, letter, memo, memorandum, note, document, exhibit, paragraph,
    page, line, sentence, article, book, declaration, affidavit, deposition, interview, minute,
    message, text, paper, complaint, record, entry, chart, slide, advice, draft
  ]
  # Verbs that bring in what a document says.
  reading_verb: [say, read, state, write, quote, continue]
  # With "you" or "your", these put words in the witness's mouth.
  testifying_verb: [testify, swear]
  # Verbs of saying by which a question can attribute words to the witness.
  attributing_verb: [
    testify, swear, say, tell, state, mention, admit, agree, claim, indicate, explain, concede,
    accept, suggest, acknowledge, confirm, assert, contend, maintain, insist, inform
  ]
  # Nouns for what the witness has said.
  attributing_noun: [
    testimony, evidence, assertion, claim, statement, position, admission, suggestion, contention,
    account, answer, story, allegation, concession
  ]
  # Nouns for something that has been asserted.
  assertion_noun: [assertion, claim, contention]
  # Before "that", these only bring a stipulated fact in.
  stipulating_opening: [
    it is stipulated, it is agreed, it is undisputed, it is admitted, it is further stipulated,
    it is hereby stipulated, it is stipulated and agreed, it is hereby stipulated and agreed,
    the parties stipulate, the parties agree, the parties stipulate and agree,
    the parties further stipulate
  ]
  # To whom testimony is given.
  tribunal_word: [me, us, jury, juror, court, judge, inquiry, chair, committee, counsel, tribunal]
  # A statement that opens with one of these claims to sum up the testimony.
  summing_word: [so, in other words, basically, essentially, therefore, to summarize, to summarise]
  # These ask the witness to suppose what follows.
  # Verbs and participles that open a supposition.
  supposing_word: [
    suppose, supposing, assume, assuming, imagine, hypothetical, hypothetically, let's say,
    pretend
  ]
  # With "you", these take a fact for granted and ask only whether the witness had it.
  awareness_word: [aware, know, realize, realise, understand, appreciate, learn, discover, notice]
  # Words of thanks or apology.
  courtesy_word: [thank, grateful, apologize, apologise]
  # Denied of the present, these plead ignorance.
  recalling_word: [know, recall, remember, recollect, sure, certain, idea, clue, recollection, memory]
  # Verbs of a request for an account: "can you tell us where ...".
  requesting_verb: [tell, explain, describe, state, identify, show, list, spell]
  # Question words that ask about an event while taking the whole of it as settled.
  reason_question: [why, how come]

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
  # Verbs with which a question asks for a view, and assumes only that there is one.
  thinking_verb: [think, consider, feel, understand, believe, recall, remember, mean, suggest, say]
  # Verbs that add no fact to whether their complement came about.
  outcome_verb: [fail, omit, manage, happen]
  # States of which nobody needs to be persuaded.
  trivial_state: [alive, live, breathe, young, child]
  # What the examination itself consists of.
  courtroom_word: [
    deposition, depose, testify, testimony, question, answer, jury, oath, swear, exhibit, page,
    transcript, court, courtroom, trial, today, ask, recess, subpoena, perjury, reporter,
    stenographer, videographer, microphone, objection, paragraph, scroll, inquiry, chairman
  ]
  # Stems that a restatement may add to what the witness said without adding a fact.
  incidental_word: [
    "on", for, with, from, by, about, up, out, back, over, as, then, first, just, actually, day,
    night, morning, afternoon, evening, time, mr, mrs, ms, dr, "mr.", "mrs.", "ms.", "dr.", here
  ]
