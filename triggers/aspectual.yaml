format: 1
family: aspectual
kind: lexical
rules:
  - id: aspectual.ongoing  # What stops or goes on was going on.
    match:
      class: [cessation_verb, continuation_verb]
      as: verb
      is: verb
      is_not: habitual
      outside: aspectual_idiom
      children:
        - {as: activity, dep: xcomp, side: after, is: gerund, is_not: set_off}
      without:
        - {dep: dobj}
      unless:
        - {is: passive}
        - {is: generic, is_not: [modal, perfect, pending, unasserted]}
        # "I kept hearing it" says only that it happened many times.
        - {lemma: keep, is_not: [pending, unasserted], children: [{dep: xcomp, class: momentary_verb}]}
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, ongoing, up_to verb]}
    projection: soft
    examples:
      - {text: "Ann stopped smoking.", gives: "Ann was smoking before."}
      - {text: "They gave up selling boats in May.", gives: "They were selling boats before."}
      - {text: "He quit drinking.", gives: "He was drinking before."}
      - {text: "Ann kept being late.", gives: "Ann was late before."}
      - {text: "Ann stopped to eat.", gives: []}
      - {text: "Ann stopped Bo leaving.", gives: []}
      - {text: "Ann will stop selling boats.", gives: "Ann has been selling boats.", embeds: false}
      - {text: "Ann kept hearing about Bo.", gives: []}
      - {text: "The baby cries when Ann stops singing.", gives: []}
      - {text: "When do puppies stop chewing?", gives: []}

  - id: aspectual.ongoing_infinitive  # What ceases or continues to happen was going on.
    match:
      class: [cessation_to_verb, continuation_to_verb]
      as: verb
      is: verb
      is_not: habitual
      children:
        - {as: activity, dep: xcomp, is: infinitive}
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, ongoing, up_to verb]}
    projection: soft
    examples:
      - {text: "Prices continued to rise.", gives: "Prices were rising before."}
      - {text: "The club ceased to exist.", gives: "The club existed before."}
      - {text: "Ann went on to win.", gives: []}

  - id: aspectual.ongoing_prepositional  # What one persists in or desists from was going on.
    match:
      as: preposition
      class: [cessation_verb, continuation_verb]
      dep: prep
      parent: {as: verb, without: [{dep: dobj}]}
      children:
        - {as: activity, dep: pcomp, is: gerund}
    trigger: [verb, preposition]
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, ongoing, prior]}
    projection: soft
    examples:
      - {text: "Ann persisted in calling him.", gives: "Ann was calling him before."}
      - {text: "Ann insisted on calling him.", gives: []}

  - id: aspectual.inception  # What starts was not going on.
    match:
      class: [inception_verb, inception_to_verb]
      as: verb
      is: verb
      is_not: habitual
      outside: aspectual_idiom
      children:
        - {as: activity, dep: xcomp, side: after, is: verb, is_not: [set_off, finite, negated],
           without: [{word: [slightly, bit, little, more, further]}, {dep: dobj, children: [{word: same}]}]}
      without:
        - {dep: dobj}
      unless:
        - {is: passive}
        - {is: generic, is_not: [modal, perfect, pending, unasserted]}
        - {is: [modal, generic], children: [{dep: xcomp, class: stative_verb}]}
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, alone, ongoing, up_to verb, negate]}
    projection: soft
    examples:
      - {text: "Ann started running.", gives: "Ann was not running before."}
      - {text: "Ann began to understand it.", gives: "Ann did not understand it before."}
      - {text: "Ann started a company.", gives: []}
      - {text: "Ann began to limp slightly.", gives: []}
      - {text: "When do babies start to crawl?", gives: []}

  - id: aspectual.remaining  # What remains so was so.
    match:
      lemma: [remain, stay]
      as: verb
      is: verb
      children:
        - {as: state, dep: [acomp, attr, oprd], side: after, without: [{dep: conj, is: finite}],
           unless: [{class: unchanging_adjective}]}
      is_not: habitual
      without:
        - {dep: expl}
      unless:
        - {is: unreal, is_not: [likely, past]}
        - {dep: relcl, parent: {is: indefinite}}
        - {lemma: stay, is: infinitive, dep: [acl, relcl, advcl]}
      outside: aspectual_idiom
    presupposes: "{subject} [be] {predicate}"
    slots:
      subject: subject_of verb
      predicate: phrase state
    edits: up_to verb
    projection: soft
    strength: 0.8
    examples:
      - {text: "The shop remains closed.", gives: "The shop was closed before."}
      - {text: "Three seats remain.", gives: []}
      - {text: "The price remained constant.", gives: []}
      - {text: "The Danes always remained a minority.", gives: []}

  - id: aspectual.becoming  # What one becomes, one was not.
    match:
      lemma: become
      as: verb
      is: verb
      children:
        - {as: state, dep: [acomp, attr], side: after, is_not: quantified,
           without: [{word: [more, less, increasingly, so, too, even, very, much, only, next]}, {tag: [JJR, RBR]},
                     {word: [rather, quite, somewhat, fairly, pretty]}],
           unless: [{tag: [JJR, RBR]}, {word: [known, called]}, {children: [{dep: [ccomp, xcomp]}]},
                    {children: [{class: ranking_modifier}, {word: the}]}]}
      is_not: habitual
      unless:
        - {dep: cleft}
        # Who is to become so is often not the subject above.
        - {dep: [advcl, acl], is_not: finite}
        - {dep: xcomp, parent: {lemma: [take, qualify]}}
        - {dep: relcl, parent: {is: indefinite}}
        - {is: generic, is_not: in_question, without: [{word: you}]}
      without:
        - {dep: [ccomp, expl]}
        - {dep: acomp, is: comparative}
    presupposes: "{subject} [not be] {predicate}"
    slots:
      subject: subject_of verb
      predicate: phrase state
    edits: up_to verb
    projection: soft
    strength: 0.8
    examples:
      - {text: "Ann became a nurse.", gives: "Ann was not a nurse before."}
      - {text: "Ann became more careful.", gives: []}
      - {text: "The firm became known as Acme.", gives: []}
      - {text: "It takes years to become a pilot.", gives: []}

  - id: aspectual.becoming_more  # What becomes more so was less so.
    match:
      lemma: [become, grow, get]
      as: verb
      is_not: [habitual, generic, unasserted]
      children: [{as: state, dep: acomp, tag: JJ, previous: {word: more}, without: [{dep: [prep, xcomp, ccomp]}]}]
      without: [{dep: nsubj, is: quantified}]
    presupposes: "{subject} [be] less {predicate}"
    slots: {subject: subject_of verb, predicate: word state}
    edits: [particular, up_to verb]
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann became more careful.", gives: "Ann was less careful before.", embeds: false}
      - {text: "Ann didn't become more careful.", gives: []}

  - id: aspectual.getting  # What one gets or turns, one was not.
    match:
      as: state
      class: entered_state
      tag: [JJ, VBN, VBG]
      previous: {as: verb, lemma: [get, turn, go, grow], is_not: [habitual, generic], without: [{dep: dobj}]}
      without: [{dep: [xcomp, ccomp, conj, agent]}, {word: [of, to, with, in, about, at]}]
      dep: [acomp, oprd]
    trigger: verb
    presupposes: "{subject} [not be] {predicate}"
    slots: {subject: subject_of verb, predicate: word state}
    edits: [particular, up_to verb]
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann got sick.", gives: "Ann was not sick before."}
      - {text: "The firm went bankrupt.", gives: "The firm was not bankrupt before."}
      - {text: "Ann got sick pay.", gives: []}

  - id: aspectual.getting_passive  # One was not yet what one gets, in "get married".
    match:
      as: verb
      class: entered_state
      previous: {as: helper, lemma: get, dep: auxpass}
      is_not: [habitual, generic]
      without: [{dep: agent}, {word: [to, with, in, again]}]
    trigger: [helper, verb]
    presupposes: "{subject} [not be] {predicate}"
    slots: {subject: subject_of verb, predicate: word verb}
    edits: [particular, up_to verb]
    overrides: change_of_state.object
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann got married.", gives: "Ann was not previously married.", embeds: false}
      - {text: "Ann got paid.", gives: []}

  - id: aspectual.used_to  # What used to be so is so no longer.
    match:
      word: used
      as: verb
      is: [finite, main]
      is_not: [passive, negated, wh_clause]
      next: {word: to, parent: {as: habit, dep: xcomp, is_not: negated,
                                without: [{dep: ccomp}, {children: [{dep: [relcl, ccomp, advcl]}]}]}}
      without: [{dep: dobj}, {class: frequency_adverb}, {dep: conj, children: [{word: still}]}]
    presupposes: "{now}"
    slots: {now: [clause habit, alone, lapsed]}
    projection: soft
    strength: 0.6
    examples:
      - {text: "Ann used to smoke.", gives: "Ann does not smoke now.", embeds: false}
      - {text: "The knife was used to cut bread.", gives: []}
      - {text: "Where did Ann used to work?", gives: []}

  - id: aspectual.remaining_in  # What remains somewhere was there.
    match:
      lemma: [remain, stay]
      as: verb
      is: verb
      next: {as: state, dep: prep, word: [in, at, on, under, with, among], children: [{dep: pobj, is_not: time}]}
      without: [{dep: [expl, acomp, attr, oprd]}]
      is_not: habitual
      unless:
        - {dep: acl}
        # One who stays at an inn was not there before.
        - {lemma: stay, unless: [{next: {children: [{class: lasting_position, without: [{dep: det}]}]}}]}
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: subject_of verb, predicate: phrase state}
    edits: up_to verb
    projection: soft
    strength: 0.8
    examples:
      - {text: "Ann remained in office.", gives: "Ann was in office before."}
      - {text: "Ann remained for a week.", gives: []}
      - {text: "Ann stayed in power.", gives: "Ann was in power before."}
      - {text: "Ann stayed at an inn.", gives: []}

  - id: aspectual.ongoing_event  # An event that is resumed or continued was going on.
    match:
      as: verb
      lemma: [stop, halt, cease, discontinue, continue, resume, interrupt]
      is: verb
      children:
        - {as: event, dep: [dobj, nsubjpass], class: [event_noun, deverbal_event_noun, activity_noun],
           is_not: quantified, without: [{word: [a, an, further, future]}]}
      without: [{word: from}, {dep: [xcomp, ccomp]}]
    presupposes: "{event} [be] going on"
    slots: {event: phrase event}
    edits: up_to verb
    projection: soft
    strength: 0.75
    examples:
      - {text: "The judge resumed the trial.", gives: "The trial was going on before."}
      - {text: "Ann stopped the car.", gives: []}
      - {text: "The judge will resume the trial.", gives: "The trial was going on before.", embeds: false}

  - id: aspectual.continuing_event  # An event that continues was going on.
    match:
      as: verb
      lemma: [continue, persist]
      is: verb
      is_not: [passive, habitual]
      children: [{dep: nsubj, class: [event_noun, deverbal_event_noun, activity_noun], is_not: quantified}]
      without: [{dep: [dobj, xcomp, ccomp]}]
    presupposes: "{event} [be] going on"
    slots: {event: subject_of verb}
    edits: up_to verb
    projection: soft
    examples:
      - {text: "The strike continued.", gives: "The strike was going on before."}
      - {text: "Ann continued toward the river.", gives: []}

  - id: aspectual.keeping  # What one keeps, one had.
    match:
      as: verb
      lemma: [keep, retain]
      is: verb
      is_not: [habitual, generic, passive]
      children: [{as: thing, dep: dobj, pos: NOUN, is: specific, without: [{dep: [acl, prep], unless: [{word: of}]}]}]
      without: [{dep: [oprd, acomp, xcomp, ccomp, advmod, prt], side: after}, {dep: prep}]
      # One also keeps a promise or a diary, and retains a lawyer.
      unless:
        - {lemma: keep, without: [{dep: dobj, class: kept_possession}]}
        - {children: [{dep: dobj, sort: [person_noun, organisation_noun]}]}
    presupposes: "{subject} [have] {object}"
    slots: {subject: subject_of verb, object: phrase thing}
    edits: up_to verb
    projection: soft
    strength: 0.75
    examples:
      - {text: "Ann kept the house.", gives: "Ann had the house before."}
      - {text: "Ann kept the promise.", gives: []}

classes:
  # Phrases in which a verb of starting, stopping or going on is no trigger.
  aspectual_idiom: [
    keep going, keep me posted, stay tuned, remain to be see, stay put, to begin with, to start with
  ]
  # Verbs of what is over in a moment, so that to keep doing it is to do it many times.
  momentary_verb: [
    hear, see, notice, find, meet, bump, forget, lose, drop, ask, say, tell, mention, repeat,
    interrupt, add
  ]
  # Verbs of going back to what held once, and does not hold now.
  resuming_verb: [resume, recommence, restart, return]
  # What goes on for a time, besides events.
  activity_noun: [
    work, practice, trend, violence, fighting, abuse, treatment, therapy,
    production, trade, payment, growth, decline, talk, study, research, effort, pain,
    bleeding, noise, rain, problem
  ]
  # What one keeps by not losing it.
  kept_possession: [
    job, post, seat, title, crown, lead, house, home, land, farm, car, money, deposit, licence,
    license, citizenship, name, independence, receipt, ring, key, gun, letter
  ]
  # Adjectives that say what remaining says.
  unchanging_adjective: [constant, stable, steady, unchanged, same, flat, level, static]
  # Where one can stay only by being there already.
  lasting_position: [power, office, business, school, bed, touch, contact, place, control, charge, top, course]
  # States that one gets, turns, goes or grows into.
  entered_state: [
    sick, ill, pregnant, drunk, sober, tired, bored, hungry, thirsty, sleepy, angry, mad,
    upset, nervous, scared, suspicious, rich, poor, famous, old, fat, thin, bald, blind, deaf, grey,
    gray, red, pale, white, blue, green, brown, yellow, black, dark, cold, hot, warm, wet, dry,
    dirty, sour, stale, rusty, quiet, silent, violent, ugly, serious, bankrupt, broke, extinct,
    missing, public, viral, offline, online, professional, married, engaged, divorced, lost, stuck,
    dressed, infected, addicted, involved
  ]
