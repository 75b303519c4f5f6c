# Predicates whose complement is taken as true whether they are affirmed, negated or questioned.
# Strengths are model-written priors, not measurements.
format: 1
classes:
  factive_verb:  # "She doesn't know that he left."
    frame: that
    pos: VERB
    signature: +/+
    operator: attitude
    words:
      - projection: soft  # knowledge and memory
        strength: 0.85
        words: [know, realize, realise, forget, overlook]
      - projection: soft  # discovery
        strength: 0.8
        words: [discover, rediscover, find out, notice, learn, relearn, figure out, grasp, catch on,
                cotton on, twig, suss out]
      # Weaker: negated, these can also express doubt ("I don't recall that he was there").
      - projection: soft
        strength: 0.7
        words: [remember, recall, recollect, recognize, recognise, understand, comprehend, see,
                spot, work out, ignore, disregard]
      - projection: soft
        strength: 0.6
        words: [detect, discern, ascertain, register, foresee, uncover]
      - projection: hard  # emotion
        strength: 0.9
        words: [regret, resent, rue, deplore, lament, bemoan, bewail, mourn, grieve, rejoice, exult,
                marvel, love, hate, like, dislike, detest, loathe, despise, adore, abhor, relish,
                cherish, enjoy, admire, envy, appreciate, respect, value, celebrate, applaud]
      - projection: hard  # mostly negated: "I don't mind that he left"
        strength: 0.85
        words: [care, mind]

  factive_communication_verb:  # "He didn't reveal that he was married."
    frame: that
    pos: VERB
    signature: +/+
    operator: report
    projection: soft
    words:
      - strength: 0.7
        words: [disclose, divulge, point out, let on, let slip, apologize, apologise]
      - strength: 0.6
        words: [reveal, acknowledge, mention, inform, remind, notify, apprise, alert, publicize,
                publicise, conceal, hide]
      # Weaker: negated, these can report a denial of something still in dispute.
      - strength: 0.55
        words: [admit, confess, concede, own up, fess up, leak]

  factive_impact_verb:  # "It bothers me that he left."
    frame: that
    pos: VERB
    signature: +/+
    operator: attitude
    words:
      - projection: hard
        strength: 0.9
        words: [bother, surprise, annoy, amaze, astonish, astound, shock, stun, startle, irritate,
                irk, bug, vex, gall, rankle, anger, enrage, infuriate, outrage, madden, exasperate,
                aggravate, frustrate, upset, sadden, depress, dishearten, dismay, disappoint,
                distress, disturb, trouble, perturb, unsettle, unnerve, faze, appal, appall,
                horrify, disgust, sicken, offend, embarrass, shame, humiliate, mortify, pain, hurt,
                sting, devastate, please, displease, delight, thrill, gladden, hearten, gratify,
                amuse, tickle, impress, fascinate, intrigue, interest, puzzle, baffle, perplex,
                bewilder, mystify, piss off, tick off, bum out, suck, stink]
      - projection: hard
        strength: 0.8
        words: [matter, help]
      - projection: soft  # the complement may be a fear or a possibility
        strength: 0.65
        words: [alarm, frighten, scare, terrify, dawn on]

  factive_adjective:  # "She isn't aware that he left."
    frame: that
    pos: ADJ
    signature: +/+
    operator: attitude
    words:
      - projection: soft
        strength: 0.8
        words: [aware, unaware, conscious, cognizant, cognisant, mindful, unmindful, oblivious,
                ignorant]
      - projection: hard
        strength: 0.9
        words: [glad, happy, pleased, delighted, thrilled, overjoyed, elated, ecstatic, excited,
                chuffed, stoked, gratified, heartened, relieved, grateful, thankful, appreciative,
                proud, honored, honoured, flattered, touched, impressed, amused, tickled,
                fascinated, intrigued, surprised, unsurprised, amazed, astonished, astounded,
                shocked, stunned, startled, flabbergasted, dumbfounded, puzzled, baffled,
                perplexed, bewildered, mystified, sorry, regretful, remorseful, saddened,
                unhappy, upset, heartbroken, devastated, crushed, gutted, bummed, depressed,
                disappointed, disheartened, dismayed, distressed, distraught, disturbed, troubled,
                bothered, hurt, ashamed, embarrassed, mortified, humiliated, angry, angered, mad,
                furious, livid, incensed, enraged, infuriated, outraged, indignant, annoyed,
                irritated, irked, peeved, miffed, vexed, pissed, frustrated, exasperated,
                displeased, offended, insulted, resentful, bitter, jealous, envious, appalled,
                horrified, disgusted, sickened]

  factive_comment_adjective:  # "It isn't strange that he left."
    frame: that
    pos: ADJ
    signature: +/+
    operator: attitude
    projection: hard
    words:
      - strength: 0.9
        words: [strange, odd, weird, bizarre, peculiar, curious, funny, ironic, paradoxical,
                surprising, unsurprising, amazing, astonishing, astounding, shocking, startling,
                striking, remarkable, extraordinary, miraculous, puzzling, baffling, interesting,
                fascinating, intriguing, amusing, hilarious, sad, tragic, heartbreaking,
                depressing, disappointing, disheartening, unfortunate, regrettable, lamentable,
                deplorable, shameful, disgraceful, scandalous, outrageous, appalling, disgusting,
                awful, terrible, horrible, annoying, irritating, infuriating, frustrating, galling,
                embarrassing, upsetting, disturbing, troubling, worrying, worrisome, alarming,
                lucky, unlucky, fortunate, wonderful, marvelous, marvellous, fantastic, terrific,
                awesome, great, nice, lovely, cool, impressive, admirable, commendable,
                encouraging, heartening, gratifying, refreshing, touching]
      # Weaker: these can also judge something only proposed or expected.
      - strength: 0.75
        words: [significant, notable, noteworthy, telling, revealing, instructive, relevant,
                irrelevant, understandable, coincidental, convenient, suspicious, good, bad,
                unfair, unjust, crazy, ridiculous, pathetic]

  factive_noun:  # "The fact that he left changes nothing."
    frame: that
    pos: NOUN
    signature: +/+
    words:
      - projection: hard
        strength: 0.9
        words: [fact]
      - projection: soft
        strength: 0.7
        words: [reality, irony]
      - operator: attitude
        projection: soft
        strength: 0.75
        words: [realization, realisation, discovery, knowledge, awareness, recognition]
      - operator: report
        projection: soft
        strength: 0.65
        words: [revelation, disclosure, reminder, admission, acknowledgment, acknowledgement]
      - operator: attitude
        projection: hard
        strength: 0.85
        words: [regret, resentment, sorrow, sadness, dismay, anger, outrage, indignation, annoyance,
                irritation, frustration, amazement, astonishment, delight, gratitude]

  factive_comment_noun:  # "It is a shame that he left."
    frame: that
    pos: NOUN
    signature: +/+
    operator: attitude
    projection: hard
    strength: 0.9
    words: [shame, pity, tragedy, misfortune, bummer, disappointment, disgrace, scandal, travesty,
            embarrassment, nuisance, miracle, wonder, marvel, surprise, shock, coincidence,
            accident, fluke, paradox, blessing, mercy, godsend, relief, comfort, consolation]

  factive_gerund_verb:  # "He doesn't regret leaving."
    frame: gerund
    pos: VERB
    signature: +/+
    words:
      - operator: attitude
        projection: hard
        strength: 0.85
        words: [regret, resent, rue, lament, bemoan, repent, repent of]
      # Weaker: "I don't remember signing it" often doubts the signing.
      - operator: attitude
        projection: soft
        strength: 0.55
        words: [remember, recall, recollect]
      - operator: attitude
        projection: soft
        strength: 0.7
        words: [forget, reminisce about]
      - operator: report
        projection: hard
        strength: 0.85
        words: [apologize for, apologise for, atone for]
      - operator: report
        projection: soft
        strength: 0.55
        words: [admit, admit to, confess, confess to, acknowledge, disclose, own up to, fess up to]

  factive_gerund_object_verb:  # "She didn't thank him for coming."
    frame: gerund
    pos: VERB
    signature: +/+
    control: object
    words:
      - operator: attitude
        projection: hard
        strength: 0.85
        words: [forgive for, resent for, admire for, respect for, envy for, hate for, despise for]
      - operator: report
        projection: hard
        strength: 0.85
        words: [thank for, praise for, commend for, applaud for, laud for, salute for, honor for,
                honour for, congratulate on, congratulate for, compliment on, compliment for]
      # Weaker: the misdeed may be only the critic's view of what happened.
      - operator: report
        projection: soft
        strength: 0.7
        words: [criticize for, criticise for, scold for, chide for, chastise for, rebuke for,
                reprimand for, reproach for, berate for, admonish for, castigate for, censure for,
                condemn for, mock for, ridicule for, tease for]
      - projection: soft
        strength: 0.7
        words: [blame for, fault for, punish for, penalize for, penalise for, discipline for, reward for]

  factive_gerund_adjective:  # "He isn't sorry for lying."
    frame: gerund
    pos: ADJ
    signature: +/+
    operator: attitude
    words:
      - projection: hard
        strength: 0.85
        words: [sorry for, sorry about, proud of, ashamed of, ashamed about, embarrassed about,
                embarrassed at, remorseful about, regretful about, apologetic about,
                apologetic for, unapologetic about, grateful for, thankful for, glad about,
                sad about, upset about, upset at, angry about, angry at, annoyed about, annoyed at,
                bitter about, resentful of, surprised at, disappointed at, disappointed about]
      - projection: soft  # "I'm not aware of saying that" often doubts it
        strength: 0.55
        words: [aware of, conscious of]
      - projection: soft
        strength: 0.75
        words: [unaware of, oblivious to]

  factive_to_adjective:  # "She wasn't surprised to see him."
    frame: to
    pos: ADJ
    signature: +/+
    operator: attitude
    words:
      - projection: hard
        strength: 0.8
        words: [surprised, unsurprised, amazed, astonished, astounded, shocked, stunned, startled,
                relieved, gratified, heartened, amused, sad, saddened, sorry, disappointed,
                dismayed, distressed, devastated, horrified, appalled, disgusted, annoyed, alarmed]
      # Weaker: these also express willingness ("I'm glad to help").
      - projection: soft
        strength: 0.65
        words: [glad, proud, grateful, thankful, thrilled, overjoyed, honored, honoured]
      - projection: soft  # a verdict on what the subject did or underwent
        strength: 0.7
        words: [lucky, unlucky, fortunate, unfortunate, privileged, foolish, stupid, silly, unwise,
                wise, reckless, naive, brave, courageous, right, wrong]
