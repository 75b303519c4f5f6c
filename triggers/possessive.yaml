format: 1
family: possessive
kind: existential
rules:
  - id: possessive.existence  # A possessor has what is possessed.
    match:
      as: noun
      pos: NOUN
      is: common_noun
      is_not: time
      outside: possessive_idiom
      children:
        - {as: possessor, dep: poss, is_not: time,
           unless: [{word: whose}, {is_not: past, children: [{word: [a, an]}]},
                    {tag: NN, class: person_noun, is_not: in_question, without: [{dep: [det, poss]}],
                     unless: [{class: parent_noun}]}]}
        - {as: relative, dep: relcl, optional: true}
      unless:
        - {class: [deverbal_event_noun, unpossessable_noun, nonreferring_noun, made_noun]}
        - {is: [event, nominalisation]}
        - {is: event, unless: [{class: [event_noun, experience_noun]}]}
        - {dep: [npadvmod, vocative]}
        # "Your average diner" is nobody's.
        - {children: [{word: your}, {word: [average, typical, ordinary, standard, everyday]}]}
    trigger: [possessor, owner, noun]
    presupposes: "{owner} [have] {thing}"
    slots:
      owner: owner possessor
      thing: [noun noun, stop_at relative, indefinite]
    edits: dated noun
    strength: 0.9
    examples:
      - {text: "Ann's car is red.", gives: "Ann has a car."}
      - {text: "My mother-in-law called.", gives: "I have a mother-in-law."}
      - {text: "Ann met my sisters-in-law.", gives: "I have sisters-in-law."}
      - {text: "Ann asked about Bo's health.", gives: []}
      - {text: "That is my current firm.", gives: "I have a firm.", embeds: false}
      - {text: "Your plan failed in 2019.", gives: "You have a plan."}
      - {text: "Ann's husband died.", gives: "Ann had a husband.", embeds: false}
      - {text: "Ann packed their luggage.", gives: "They have luggage."}
      - {text: "My aunt's dogs bark.", gives: ["I have an aunt.", "My aunt has dogs."]}
      - {text: "In my opinion, Ann won.", gives: []}
      - {text: "We sell women's coats.", gives: []}
      - {text: "Yesterday's rain ruined it.", gives: []}

  - id: possessive.deed  # A possessor did or underwent what the noun names.
    # "He has a departure" would be absurd.
    match:
      as: noun
      pos: NOUN
      is: [nominalisation, common_noun]
      is_not: [unrealised, plural]
      outside: possessive_idiom
      children:
        - {as: possessor, dep: poss, is_not: [time, indefinite], unless: [{word: whose}]}
      unless:
        - {class: scheduled_noun, is_not: occurred, without: [{dep: acl}]}
        - {is: prospective, without: [{dep: acl}]}
    trigger: [possessor, noun]
    presupposes: "{deed}"
    slots:
      deed: [event noun, owned_by possessor]
    overrides: [possessive.existence, possessive.event, possessive.product, possessive.experience]
    strength: 0.85
    examples:
      - {text: "Ann mentioned Bo's arrest.", gives: "Bo was arrested."}
      - {text: "Ann resents Bo's refusal to pay.", gives: "Bo refused to pay."}
      - {text: "Our visit to the mill was short.", gives: "We visited the mill."}
      - {text: "Ann demanded Bo's resignation.", gives: []}

  - id: possessive.product  # A possessor made or gave what the noun names.
    match:
      as: noun
      class: made_noun
      pos: NOUN
      is: common_noun
      is_not: unrealised
      outside: possessive_idiom
      children:
        - {as: possessor, dep: poss, is_not: [time, indefinite], unless: [{word: whose}]}
        - {as: relative, dep: relcl, optional: true}
      unless:
        - {is: future, dep: [nsubj, nsubjpass]}
    trigger: [possessor, owner, noun]
    slots:
      owner: owner possessor
      thing: [noun noun, stop_at relative, indefinite]
    edits: past
    overrides: [possessive.event, possessive.experience]
    examples:
      - {text: "Ann likes Bo's suggestion.", gives: "Bo made a suggestion."}
      - {text: "Ann awaits Bo's reply.", gives: []}

  - id: possessive.experience  # A possessor had an experience.
    match:
      as: noun
      class: [event_noun, experience_noun]
      pos: NOUN
      is: [common_noun, occurred]
      outside: possessive_idiom
      children:
        - {as: possessor, dep: poss, is_not: [time, indefinite], unless: [{word: whose}]}
        - {as: relative, dep: relcl, optional: true}
      unless:
        - {class: deverbal_event_noun}
    trigger: [possessor, owner, noun]
    presupposes: "{owner} [have] {thing}"
    slots:
      owner: owner possessor
      thing: [noun noun, stop_at relative, indefinite]
    edits: past
    overrides: [possessive.existence, possessive.event]
    examples:
      - {text: "Ann described Bo's operation.", gives: "Bo had an operation."}
      - {text: "Ann will attend Bo's wedding.", gives: []}

  - id: possessive.event  # A possessed event took place.
    match:
      as: noun
      tag: NN
      # Much that WordNet counts as an act, such as a grip, does not "take place".
      class: [event_noun, deverbal_event_noun]
      is: [common_noun, occurred]
      without: [{dep: relcl}]
      outside: possessive_idiom
      children:
        - {as: possessor, dep: poss, is_not: [time, indefinite], unless: [{word: whose}]}
      unless:
        - {class: [relational_noun, unpossessable_noun]}
        - {is: mass, unless: [{class: deverbal_event_noun}]}
    trigger: [possessor, noun]
    presupposes: "{event} [take] place"
    slots:
      event: phrase noun
    edits: past
    strength: 0.8
    examples:
      - {text: "Ann mentioned Bo's coronation.", gives: "Bo's coronation took place."}
      - {text: "Ann will demand his resignation.", gives: []}
      - {text: "Ann felt Bo's grip.", gives: []}

  - id: possessive.independent  # A possessive such as "mine" after "of".
    match:
      as: noun
      pos: NOUN
      outside: possessive_idiom
      children:
        - word: of
          dep: prep
          as: of
          children: [{as: possessor, dep: pobj, class: independent_possessive}]
      without:
        - {dep: det, word: [no, any]}
    trigger: [noun, possessor]
    presupposes: "{owner} [have] {thing}"
    slots:
      owner: owner possessor
      thing: [noun noun, stop_at of, indefinite]
    overrides: [definite.existence, definite.uniqueness]
    strength: 0.9
    examples:
      - {text: "Ann met a friend of mine.", gives: "I have a friend."}
      - {text: "Ann met a friend of animals.", gives: []}

  - id: possessive.double  # A possessive after "of".
    match:
      as: noun
      pos: NOUN
      children:
        - word: of
          dep: prep
          as: of
          children: [{as: possessor, dep: pobj, children: [{dep: case}]}]
      without:
        - {dep: det, word: [no, any]}
    trigger: [noun, possessor]
    presupposes: "{owner} [have] {thing}"
    slots:
      owner: owner possessor
      thing: [noun noun, stop_at of, indefinite]
    overrides: [definite.existence, definite.uniqueness]
    strength: 0.9
    examples:
      - {text: "Bo met a colleague of Ann's.", gives: "Ann has a colleague."}
      - {text: "Bo bought a map of Peru.", gives: []}

  - id: possessive.uniqueness  # A possessor has just one.
    match:
      as: noun
      tag: NN
      is: common_noun
      is_not: [time, mass]
      outside: possessive_idiom
      children:
        - {as: possessor, dep: poss, is_not: time, unless: [{word: whose}]}
      without:
        - {tag: [JJS, JJR], dep: amod}
        - {class: selecting_modifier, dep: amod}
      unless:
        - {class: [unpossessable_noun, nonreferring_noun, body_part_noun, made_noun]}
        - {is: event}
        - {dep: npadvmod}
    trigger: [possessor, owner, noun]
    presupposes: "{owner} [have] exactly one {thing}"
    slots:
      owner: owner possessor
      thing: [noun noun, countable]
    edits: dated noun
    redundant: true
    strength: 0.55
    examples:
      - {text: "Ann's car is red.", gives: "Ann has exactly one car."}
      - {text: "Ann's cars are red.", gives: []}

  - id: possessive.restricted  # A possessor has just one that fits a relative clause.
    # The relative clause says which one is meant, so here uniqueness adds to "Ann has a car".
    match:
      as: noun
      tag: NN
      is: common_noun
      is_not: [time, mass]
      outside: possessive_idiom
      children:
        - {as: possessor, dep: poss, is_not: time, unless: [{word: whose}]}
        - {dep: relcl, is: finite, is_not: set_off}
      without:
        - {tag: [JJS, JJR], dep: amod}
      unless:
        - {class: [deverbal_event_noun, unpossessable_noun, nonreferring_noun]}
    trigger: [possessor, owner, noun]
    presupposes: "{owner} [have] exactly one {thing}"
    slots:
      owner: owner possessor
      thing: [noun noun, countable, restricted]
    overrides: possessive.uniqueness
    strength: 0.75
    examples:
      - {text: "Ann's car that has stalled is red.", gives: "Ann has exactly one car that has stalled."}
      - {text: "Ann's car, which has stalled, is red.", gives: []}

  - id: possessive.restricted_plural  # A possessor has some that fit a relative clause.
    match:
      as: noun
      tag: NNS
      is: common_noun
      is_not: time
      children:
        - {as: possessor, dep: poss, is_not: time, unless: [{word: whose}]}
        - {dep: relcl, is: finite, is_not: set_off}
    trigger: [possessor, owner, noun]
    presupposes: "{owner} [have] {things}"
    slots:
      owner: owner possessor
      things: [noun noun, restricted]
    overrides: possessive.existence
    examples:
      - {text: "Her friends who live abroad are rich.", gives: "She has friends who live abroad."}
      - {text: "Her friends are rich.", gives: []}

classes:
  # Nouns for what the possessor does or is, of which "X has a ..." would be odd or untrue.
  unpossessable_noun: [
    age, attention, care, change, effort, focus, hope, inability, lack, loss, need, person, part,
    progress, self, sake, thinking, use, kind, sort, like, side, end, rest, own, behalf, return,
    health, possession, capacity, understanding, degeneration, being, doing, coming, going, making, taking, asking, gaze, means, whereabouts
  ]
