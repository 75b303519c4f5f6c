# Predicates that embed a clause without presupposing it. A strength here is a model-written prior
# that the speaker is committed to the complement of the affirmed predicate.
format: 1
classes:
  belief_verb:  # "She thinks that he left."
    frame: that
    pos: VERB
    signature: o/o
    operator: attitude
    words:
      - neg_raising: true
        strength: 0.3
        words: [think, believe, suppose, reckon, figure, feel, expect]
      - strength: 0.3
        words: [assume, presume, presuppose, suspect, guess, surmise, conjecture, speculate,
                hypothesize, hypothesise, theorize, theorise, postulate, posit, estimate,
                anticipate, trust, bet, wager, hold, consider, judge, deem, reason, envisage,
                envision]
      - strength: 0.45  # the subject has grounds, which the speaker need not accept
        words: [hear, overhear, read, gather, sense, perceive, find, conclude, deduce, infer,
                decide, determine, calculate, accept, reflect]
      - strength: 0.15
        words: [hope, pray, fear, worry, fret, dread]
      - signature: -/o
        strength: 0.05
        words: [doubt, disbelieve]

  fiction_verb:  # "He pretends that he is ill."
    frame: that
    pos: VERB
    operator: attitude
    strength: 0.05
    words:
      - signature: -/o
        words: [pretend, feign, fake, make believe, wish, hallucinate]
      - signature: o/o
        words: [dream, daydream, imagine, fantasize, fantasise, fancy, picture, visualize,
                visualise]

  report_verb:  # "She says that he left."
    frame: that
    pos: VERB
    signature: o/o
    operator: report
    words:
      - strength: 0.35
        words: [say, tell, state, report, declare, proclaim, testify, attest, affirm, reaffirm,
                write, add, reply, respond, answer, retort, remark, comment, repeat, reiterate,
                recount, relate, agree, concur, warn, caution, assure, reassure, promise, pledge,
                vow, swear, guarantee, whisper, murmur, mutter, mumble, shout, yell, scream, cry,
                exclaim, tweet, post, text, email, signal, indicate, teach, rule, certify]
      - strength: 0.5
        words: [announce, explain, clarify, stress, emphasize, emphasise, complain, grumble, whine,
                boast, brag, gloat, grant, confide, note, observe]
      - strength: 0.2
        words: [claim, allege, assert, argue, contend, maintain, charge, counter, object, protest,
                plead, profess, opine, suggest, imply, hint, insinuate, intimate, predict, forecast,
                prophesy, threaten, joke, quip, preach, convince, persuade]
      - strength: 0.2  # the subject rejects the complement; the speaker may not
        words: [deny, dispute, contest, disagree, question]

  demand_verb:  # "They demand that he leave."
    frame: that
    pos: VERB
    signature: o/o
    operator: modal
    strength: 0.05
    words: [demand, require, insist, recommend, ask, request, propose, urge, advise, advocate, beg,
            implore, order, command, direct, instruct, decree, dictate, mandate, ordain, prescribe,
            stipulate, specify, provide, prefer, desire, intend, necessitate]

  proof_verb:  # "The test proves that he lied."
    frame: that
    pos: VERB
    words:
      - signature: +/o
        strength: 0.7
        words: [prove, show, demonstrate, confirm, establish, verify, corroborate, substantiate,
                validate, illustrate, ensure, make sure, make certain, turn out, transpire, emerge]
      - signature: -/o
        strength: 0.05
        words: [disprove]

  belief_adjective:  # "She is sure that he left."
    frame: that
    pos: ADJ
    signature: o/o
    operator: attitude
    words:
      - strength: 0.35
        words: [sure, certain, positive, confident, convinced, persuaded, satisfied, adamant,
                insistent]
      - strength: 0.2
        words: [afraid, scared, frightened, terrified, fearful, worried, concerned, anxious,
                nervous, apprehensive, paranoid, hopeful, optimistic, determined]
      - strength: 0.1
        words: [unsure, uncertain, unconvinced, skeptical, sceptical, dubious, pessimistic]

  likelihood_adjective:  # "It is possible that he left."
    frame: that
    pos: ADJ
    signature: o/o
    operator: modal
    words:
      - neg_raising: true
        strength: 0.3
        words: [likely, probable]
      - signature: o/-
        strength: 0.15
        words: [possible, conceivable]
      - strength: 0.15
        words: [plausible, credible, believable, imaginable, feasible, arguable, inevitable]
      - strength: 0.05
        words: [unlikely, improbable, implausible, doubtful, questionable, debatable, inconceivable,
                unthinkable, unimaginable]
      - signature: -/o
        strength: 0.05
        words: [impossible]
      - strength: 0.1  # the complement is what ought to be
        words: [important, necessary, essential, vital, crucial, critical, imperative, urgent,
                mandatory, compulsory, obligatory, desirable, preferable, advisable, appropriate]

  truth_adjective:  # "It is true that he left."
    frame: that
    pos: ADJ
    words:
      - signature: +/-
        strength: 0.9
        words: [true, correct, accurate]
      - signature: -/+
        strength: 0.05
        words: [false, untrue, incorrect]
      - signature: +/o
        strength: 0.8
        words: [clear, obvious, evident, apparent, plain, manifest, undeniable, indisputable,
                incontrovertible, unquestionable, undisputed]
      - signature: o/o
        strength: 0.1
        words: [unclear, unproven]

  content_noun:  # "The claim that he left is new."
    frame: that
    pos: NOUN
    signature: o/o
    words:
      - operator: report
        strength: 0.2
        words: [claim, allegation, accusation, charge, assertion, contention, argument, statement,
                declaration, announcement, report, story, rumor, rumour, gossip, myth, legend, lie,
                testimony, suggestion, insinuation, implication, hint, prediction, forecast,
                promise, assurance, guarantee, warning, threat, complaint, objection, denial,
                insistence, message, word, news]
      - operator: attitude
        strength: 0.2
        words: [belief, theory, idea, notion, thought, view, opinion, position, conviction, faith,
                confidence, hypothesis, thesis, premise, proposition, assumption, presumption,
                supposition, speculation, conjecture, guess, hunch, suspicion, impression, feeling,
                sense, perception, understanding, conclusion, inference, expectation, hope, wish,
                dream, fantasy, illusion, delusion, misconception, pretense, pretence, fear, worry,
                concern, doubt]
      - operator: modal
        strength: 0.15
        words: [possibility, chance, probability, likelihood, odds, prospect, risk, danger, demand,
                request, requirement, recommendation, proposal, condition, stipulation, rule]
      - operator: modal
        strength: 0.4
        words: [evidence, proof, sign, indication, confirmation, finding]

  intention_verb:  # "She hopes to leave."
    frame: to
    pos: VERB
    signature: o/o
    operator: attitude
    strength: 0.1
    words:
      - neg_raising: true
        words: [plan]
      - words: [hope, aim, aspire, mean, desire, long, yearn, itch, love, hate, try,
                attempt, seek, strive, struggle, endeavor, endeavour, prepare, set out, plot,
                conspire, scheme, decide, resolve, agree, consent, promise, pledge, vow, swear,
                undertake, offer, volunteer, propose, threaten, demand, apply, vote, wait, learn]
      - operator: report
        words: [claim, profess, purport]
      - signature: -/o
        words: [pretend]
      # With no object ("wants to go", "asked to go") the subject is understood instead.
      - control: object
        neg_raising: true
        words: [want, wish, intend, expect, believe]
      - control: object
        words: [ask, tell, urge, persuade, convince, advise, order, command, instruct, direct,
                request, beg, implore, beseech, entreat, exhort, encourage, invite, challenge, dare,
                warn, remind, counsel, press, pressure, tempt, teach, train, trust, prefer, like,
                consider, call on, count on, rely on]

  raising_verb:  # "He seems to know."
    frame: to
    pos: VERB
    signature: o/o
    operator: modal
    words:
      - neg_raising: true
        strength: 0.45
        words: [seem, appear, tend]
      - strength: 0.2
        words: [have, ought, stand, deserve]
      - control: object
        strength: 0.2
        words: [need, require, oblige, obligate, authorize, authorise, entitle, empower, forbid]
      - control: object
        signature: o/-
        strength: 0.4
        words: [allow, permit, enable]

  causative_verb:  # "They forced him to leave."
    frame: to
    pos: VERB
    signature: +/o
    control: object
    strength: 0.8
    words:
      - words: [force, cause, compel, make, coerce, impel, induce, drive, lead, prompt, provoke,
                spur, move, inspire, bring, help]
      - signature: +/-
        words: [get]

  modal_adjective:  # "She is able to leave."
    frame: to
    pos: ADJ
    operator: modal
    words:
      - signature: o/-
        strength: 0.6
        words: [able]
      - signature: -/+
        strength: 0.05
        words: [unable]
      - signature: -/o
        strength: 0.05
        words: [powerless, unwilling]
      - signature: o/o
        neg_raising: true
        strength: 0.2
        words: [likely, supposed, meant]
      - signature: o/o
        strength: 0.2
        words: [unlikely, sure, certain, bound, apt, liable, prone, destined, doomed, about, due,
                set, poised, slated, scheduled, free, eligible, ineligible, entitled, qualified,
                fit, unfit, obliged, obligated]
      - signature: o/o
        operator: attitude
        strength: 0.2
        words: [willing, ready, prepared, eager, keen, anxious, impatient, desperate, determined,
                inclined, disinclined, tempted, happy, pleased, delighted, content, reluctant,
                hesitant, loath, afraid, scared, ashamed, embarrassed]

  prospect_gerund_verb:  # "She considered leaving."
    frame: gerund
    pos: VERB
    signature: o/o
    strength: 0.1
    words:
      - operator: attitude
        words: [consider, contemplate, ponder, imagine, envisage, envision, picture, visualize,
                visualise, anticipate, fancy, fear, dread, favor, favour, oppose, think about,
                think of, dream of, dream about, fantasize about, fantasise about, worry about,
                plan on, count on, decide on, aim at, commit to, look forward to, feel like]
      - operator: report
        words: [deny, claim, report, suggest, propose, recommend, advise, advocate, discuss,
                talk about, talk of, joke about]
      - operator: modal
        words: [risk, require, postpone, put off, delay, defer]
      - operator: attitude
        signature: -/o
        words: [decide against, rule out, feign]
      - control: object
        operator: report
        words: [accuse of, charge with, credit with, sue for, arrest for, indict for,
                prosecute for, acquit of, warn against, advise against, discourage from]
      - control: object
        operator: attitude
        words: [suspect of]
      - control: object
        operator: modal
        words: [ban from, bar from, prohibit from, forbid from]
      - control: object
        signature: -/o
        strength: 0.05
        words: [prevent from, stop from, keep from, block from, restrain from, deter from,
                dissuade from, preclude from, save from, talk out of]
