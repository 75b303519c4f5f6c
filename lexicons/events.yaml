# Nouns for what someone did or underwent, and how to say so. Model-written.
format: 1
tables:
  # The verb of such a noun, then the preposition that marks the verb's object.
  nominalisations: {
    abdication: abdicate, appearance: appear, arrival: arrive, birth: bear, collapse: collapse,
    compliance: comply, cooperation: cooperate, death: die, decline: decline, defection: defect,
    departure: depart, disappearance: disappear, emergence: emerge, emigration: emigrate,
    escape: escape, graduation: graduate, interference: interfere, intervention: intervene,
    move: move, participation: participate, reaction: react, reappearance: reappear,
    recovery: recover, reliance: rely, relocation: relocate, resignation: resign,
    retirement: retire, retreat: retreat, return: return, stay: stay, surrender: surrender,
    survival: survive, walk: walk, withdrawal: [withdraw, of], fall: fall, confession: confess,
    # With a clause
    admission: admit, agreement: agree, attempt: attempt, choice: choose, claim: claim,
    decision: decide, denial: [deny, of], failure: fail, insistence: insist, offer: offer,
    pledge: pledge, promise: promise, proposal: propose, refusal: refuse, threat: threaten,
    vow: vow,
    # With an object
    abandonment: [abandon, of], acceptance: [accept, of], acquisition: [acquire, of],
    analysis: [analyze, of], approval: [approve, of], assessment: [assess, of],
    attack: [attack, "on"], betrayal: [betray, of], completion: [complete, of],
    conquest: [conquer, of], criticism: [criticize, of], description: [describe, of],
    discovery: [discover, of], endorsement: [endorse, of], examination: [examine, of],
    handling: [handle, of], inspection: [inspect, of], invasion: [invade, of],
    investigation: [investigate, of], loss: [lose, of], misuse: [misuse, of],
    purchase: [purchase, of], pursuit: [pursue, of], rejection: [reject, of], review: [review, of],
    sale: [sell, of], search: [search, of], submission: [submit, of], theft: [steal, of],
    treatment: [treat, of], use: [use, of], violation: [violate, of], visit: [visit, to],
    # Undergone, unless they have an object
    abduction: [abduct, of], acquittal: [acquit, of], arraignment: [arraign, of],
    arrest: [arrest, of], assassination: [assassinate, of], burial: [bury, of],
    cancellation: [cancel, of], capture: [capture, of], closure: [close, of],
    construction: [construct, of], creation: [create, of], defeat: [defeat, of],
    demolition: [demolish, of], demotion: [demote, of], deportation: [deport, of],
    destruction: [destroy, of], detention: [detain, of], dismissal: [dismiss, of],
    disqualification: [disqualify, of], election: [elect, of], eviction: [evict, of],
    exclusion: [exclude, of], execution: [execute, of], expulsion: [expel, of],
    extradition: [extradite, of], firing: [fire, of], founding: [found, of],
    hospitalisation: [hospitalise, of], hospitalization: [hospitalize, of],
    impeachment: [impeach, of], imprisonment: [imprison, of], incarceration: [incarcerate, of],
    indictment: [indict, of], involvement: [involve, of], kidnapping: [kidnap, of],
    murder: [murder, of], nomination: [nominate, of], promotion: [promote, of],
    prosecution: [prosecute, of], publication: [publish, of], release: [release, of],
    removal: [remove, of], rescue: [rescue, of], suspension: [suspend, of],
    abolition: [abolish, of], adoption: [adopt, of], annexation: [annex, of],
    bombing: [bomb, of],
    deletion: [delete, of], dissolution: [dissolve, of], elimination: [eliminate, of],
    enactment: [enact, of], establishment: [establish, of], evacuation: [evacuate, of],
    formation: [form, of], implementation: [implement, of], installation: [install, of],
    introduction: [introduce, of], invention: [invent, of], killing: [kill, of],
    launch: [launch, of], liberation: [liberate, of], overthrow: [overthrow, of],
    ratification: [ratify, of], reintroduction: [reintroduce, of], renovation: [renovate, of],
    repeal: [repeal, of], restoration: [restore, of], seizure: [seize, of], shooting: [shoot, of],
    signing: [sign, of], termination: [terminate, of],
  }

classes:
  # Those of them whose possessor is the verb's object, unless "of" gives another.
  undergone_noun: [
    abduction, acquittal, arraignment, arrest, assassination, birth, burial, cancellation, capture,
    closure, construction, creation, defeat, demolition, demotion, deportation, destruction,
    detention, dismissal, disqualification, election, eviction, exclusion, execution, expulsion,
    extradition, firing, founding, hospitalisation, hospitalization, impeachment, imprisonment,
    incarceration, indictment, involvement, kidnapping, murder, nomination, promotion, prosecution,
    publication, release, removal, rescue, suspension, abolition, annexation, deletion,
    dissolution, elimination, enactment, liberation, overthrow, ratification, repeal, termination
  ]
  # Those, beside the undergone ones, whose "of" can only name what the event befell.
  befalling_noun: [
    abandonment, abdication, acquisition, adoption, arrival, bombing, collapse,
    completion, conquest, death, defection, departure, disappearance, discovery, emergence,
    establishment, evacuation, formation, implementation, installation, introduction, invasion,
    invention, killing, launch, loss, purchase, reintroduction, renovation, resignation,
    restoration, retirement, sale, seizure, shooting, signing, theft
  ]
  # Verbs after which their subject is no more.
  perishing_verb: [
    die, perish, drown, expire, lapse, kill, murder, assassinate, execute, abolish, annul,
    demolish, destroy, disband, dissolve, raze, repeal
  ]
  # What someone has made or given, by the time that it is called theirs.
  made_noun:
    words:
      - state: "{owner} [make] {thing}"
        words: [
          accusation, admission, allegation, announcement, apology, assertion, assessment, attempt,
          bid, calculation, choice, claim, comment, complaint, objection, proclamation,
          comparison, concession, confession, contribution,
          decision, declaration, denial, discovery, donation, error, mistake, observation, offer,
          payment, plea, pledge, prediction, promise, proposal, purchase, recommendation, remark,
          request, statement, submission, suggestion, threat, visit, vow
        ]
      - state: "{owner} [give] {thing}"
        words: [
          advice, answer, description, explanation, feedback, reply, response, speech, summary,
          testimony, warning, lecture, presentation, sermon
        ]
      - state: "{owner} [carry] out {thing}"
        words: [analysis, attack, inspection, investigation, raid, research, search]
  # Events that one has, as one has an operation.
  experience_noun: [
    treatment, training, therapy, education, upbringing, childhood, stay, walk, swim, nap, chat,
    talk, fall, transplant, biopsy, scan, checkup, divorce, honeymoon, affair, argument, reaction,
    breakdown, stroke, miscarriage, abortion, relapse, interaction, outburst, tantrum, climb, run,
    jog, dive, stroll, dispute, mishap, seizure, scare
  ]
  # WordNet's events that are more often things or standing states, which one simply has.
  possessable_noun: [
    work, job, task, approach, backup, fault, receipt, show, shift,
    process, practice, selection, collection, replacement, possession, finding, dealings, favor,
    favour, protection, management, production, measurement, service, business, trade,
    exercise, program, programme, project, play, dance, shot, drawing, painting, recording, writing,
    assignment, mission, campaign, game, sport, routine, position, post, control, care, access,
    entry, supply, delivery, order, charge, cut, break, turn, look, smile, touch, pay, investment,
    subscription, reservation, booking, registration, application, connection, design, test,
    representation, defense, defence, following, leadership, lead, guidance, direction,
    holding, struggle, reinforcement, complication, tide, growth, evaluation, restraint
  ]
  # Words whose object is only wanted, awaited or kept from happening.
  intensional_word: [
    anticipate, avert, avoid, await, block, delay, demand, ensure, expect, fear, forestall, need,
    oppose, order, plan, postpone, predict, prevent, propose, recommend, request, risk,
    seek, threaten, urge, want, pending, upon, ask for, call for, hope for, wait for, plan for,
    prepare for, press for, push for, look forward to, subject to, necessary for
  ]
  # Modifiers that leave it open whether there is, or was, such a thing.
  intensional_modifier: [
    alleged, anticipated, apparent, eventual, expected, forthcoming, future, hypothetical, imaginary,
    imminent, impending, intended, likely, next, planned, possible, potential, projected, proposed,
    purported,
    rumored, rumoured, scheduled, supposed, suspected, threatened, upcoming
  ]
  # Words whose object lies in the past.
  retrospective_word: [
    after, since, despite, following, regret, remember, recall, recollect, forget, describe, explain,
    mourn, thank for, apologize for, apologise for, blame for, sorry for, sorry about,
    proud of, ashamed of, congratulate on, celebrate, resent
  ]
  # Events that are spoken of beforehand as often as afterwards.
  scheduled_noun: [
    appearance, arrival, compliance, cooperation, death, departure, election, graduation, move,
    participation, publication, reaction, recovery, release, retirement, return, stay, survival,
    visit, walk, execution, construction, treatment, reliance
  ]
