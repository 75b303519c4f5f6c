# Words that add one thing to another, or set one apart from the rest.
format: 1
family: focus
kind: lexical
rules:
  - id: focus.besides  # What follows "besides" counts too.
    match:
      as: marker
      word: [besides, except, other, apart, aside]
      is: [excepts_from_any, in_finite_clause]
      unless: [{is: modal, is_not: past}]
    presupposes: "{content}"
    slots: {content: [clause_around marker, alone, core, open_question, instead marker, affirm, actual]}
    strength: 0.8
    examples:
      - {text: "Bo took something besides the ring.", gives: "Bo took the ring."}
      - {text: "Did anyone besides Ann object?", gives: "Ann objected."}
      - {text: "Did you speak to anyone other than Bo?", gives: "You spoke to Bo."}
      - {text: "Apart from the ring, what did he take?", gives: "He took the ring."}
      - {text: "Nobody except Ann objected.", gives: "Ann objected.", embeds: false}
      - {text: "Ann used something other than a knife.", gives: []}
      - {text: "Anyone other than the owner needs a pass.", gives: []}

  - id: focus.except  # What follows "except" does not count.
    match:
      as: marker
      word: [except, other, apart, aside]
      is: [excepts_from_all, in_finite_clause]
      is_not: modal
      unless: [{word: [apart, aside], side: before}]
    presupposes: "{content}"
    slots: {content: [clause_around marker, alone, core, instead marker, affirm, negate]}
    strength: 0.75
    examples:
      - {text: "Did everyone except Ann complain?", gives: "Ann did not complain."}
      - {text: "We sold every chair except the red one.", gives: "We did not sell the red one.", embeds: false}
      - {text: "We sold every chair for cash.", gives: []}

  - id: focus.else  # "Else" adds to someone or something.
    match:
      as: particle
      word: else
      previous: {word: [anyone, anybody, anything, anywhere], unless: [{parent: {lemma: be}}, {dep: conj}]}
      is: [in_question, past, in_finite_clause]
      is_not: modal
      unless: [{next: {word: [besides, except, but, than, other, apart, aside]}}]
    presupposes: "{content}"
    slots: {content: [clause_around particle, alone, core, open_question, drop particle, affirm]}
    projection: soft
    strength: 0.7
    examples:
      - {text: "Did anyone else object?", gives: "Someone objected."}
      - {text: "Is there anything else?", gives: []}

  - id: focus.other  # "The other" is one of several.
    match:
      as: other
      word: other
      dep: amod
      outside: additive_idiom
      parent:
        as: noun
        tag: NN
        is: common_noun
        is_not: [time, mass]
        children: [{word: the}]
        unless: [{class: [nonreferring_noun, relational_noun, measure_noun]}]
    presupposes: "there [be] more than one {thing}"
    slots: {thing: [noun noun, head_only, countable]}
    kind: existential
    examples:
      - {text: "Ann saw the other driver.", gives: "There is more than one driver."}
      - {text: "Ann called the other day.", gives: []}

  - id: focus.other_owned  # Someone's "other" is one of several.
    match:
      as: other
      word: other
      dep: amod
      side: before
      outside: additive_idiom
      parent:
        as: noun
        tag: NN
        is_not: [time, mass]
        children: [{as: possessor, dep: poss}]
        unless: [{class: [nonreferring_noun, measure_noun]}]
    presupposes: "{owner} [have] more than one {thing}"
    slots: {owner: owner possessor, thing: [noun noun, head_only]}
    examples:
      - {text: "Ann lost Bo's other passport.", gives: "Bo has more than one passport."}
      - {text: "Ann brought her other half.", gives: []}

  - id: focus.added_action  # "Also", "too" or "even" adds an action to another.
    # Whichever part of the predicate is added, the subject did something more.
    match:
      as: particle
      word: [also, even, too, well]
      dep: advmod
      is_not: clause_initial
      outside: focus_idiom
      parent:
        as: verb
        is: finite
        is_not: [state, wh_clause, parallel_with_other_subject]
        without: [{dep: [ccomp, quote, expl, acomp, attr]}]
        unless:
          - {dep: relcl}
          - {is: modal, is_not: [likely, future]}
          - {class: inactive_verb}
          - {children: [{dep: nsubj, is_not: animate}], without: [{dep: dobj}]}
          - {children: [{dep: nsubj, word: [this, that]}]}
      unless:
        - {word: [also, even], side: after}
        - {word: [too, well], is_not: clause_final}
        - {next: {word: [called, named, spelled, termed]}}
        - {word: well, without: [{word: as}]}
        # After other clauses, a new subject may be what is added.
        - {word: also, parent: {is: has_context, is_not: familiar_subject}}
        - {word: [too, well], parent: {is_not: same_topic}}
        - {word: [too, well], parent: {is_not: has_context}}
        - {word: [also, too, well], parent: {without: [{dep: [dobj, prep, xcomp]}]}}
        - {word: even, parent: {is: unasserted}}
        - {word: even, parent: {is_not: past}}
        - {word: even, parent: {is_not: main}}
    trigger: words
    presupposes: "{subject} [do] something besides {action}"
    slots:
      words: phrase particle
      subject: subject_of verb
      action: [clause verb, alone, core, drop particle, affirm_over particle, action]
    edits: timed verb
    strength: 0.7
    examples:
      - {text: "She also signed the lease.", gives: "She did something besides sign the lease."}
      - {text: "They also sell bread.", gives: "They do something besides sell bread."}
      - {context: "Ann mowed the lawn.", text: "She washed the car too.",
         gives: "Ann did something besides wash the car."}
      # Negation turns the scale of "even" round, which is focus.not_even.
      - {text: "Ann even washed the car.", gives: "Ann did something besides wash the car.", embeds: false}
      - {text: "She also said that it hurt.", gives: []}
      - {text: "The city also built a pier.", gives: "The city did something besides build a pier."}
      - {context: "The mill cut its prices.", text: "The bakery also hired a cook.", gives: []}

  - id: focus.added_possession  # One who also has a thing has another.
    match:
      as: particle
      word: also
      dep: advmod
      next: {pos: VERB}
      parent:
        as: verb
        lemma: [have, own, contain, include]
        is: [finite, familiar_subject]
        is_not: [wh_clause, parallel_with_other_subject]
        children: [{as: focus, dep: dobj, pos: NOUN}]
        unless:
          - {is: modal, is_not: likely}
          - {lemma: have, without: [{dep: dobj, sort: [artifact_noun, vehicle_noun, animal_noun, place_noun]}]}
        without: [{dep: [ccomp, xcomp]}]
    presupposes: "{others}"
    slots: {others: [clause verb, alone, drop particle, core, arguments, affirm_over particle, actual, alternative focus]}
    strength: 0.7
    examples:
      - {text: "She also owns a boat.", gives: "She owns something other than a boat."}
      - {text: "She also has to leave.", gives: []}

  - id: focus.added_property  # What is also one thing is another as well.
    match:
      as: particle
      word: also
      dep: advmod
      parent:
        as: verb
        lemma: be
        is: [finite, familiar_subject]
        is_not: [wh_clause, parallel_with_other_subject]
        children: [{as: focus, dep: attr, pos: NOUN, is_not: quantified}]
        without: [{dep: [ccomp, xcomp, cleft, expl]}, {word: [it, this, that], dep: nsubj}]
        unless: [{is: unreal, is_not: likely}]
    presupposes: "{subject} [be] something besides {predicate}"
    slots: {subject: subject_of verb, predicate: phrase focus}
    edits: timed verb
    strength: 0.6
    examples:
      - {text: "She is also a poet.", gives: "She is something besides a poet."}
      - {text: "It is also a pity that she left.", gives: []}

  - id: focus.added_report  # One who also says a thing has said another.
    match:
      as: particle
      word: also
      dep: advmod
      side: before
      parent:
        as: verb
        lemma: [say, state, claim, announce, report, testify, allege, write, mention, admit]
        is: [finite, past]
        is_not: [passive, parallel_with_other_subject]
        unless: [{is_not: [familiar_subject, has_context]}]
        children: [{dep: ccomp, side: after}]
    presupposes: "{subject} [say] something else"
    slots: {subject: subject_of verb}
    edits: past
    strength: 0.7
    examples:
      - {text: "She also said that it hurt.", gives: "She said something else."}
      - {text: "It was also said that it hurt.", gives: []}

  - id: focus.and_other  # What is listed with "other" things is one of them.
    match:
      as: other
      word: other
      dep: amod
      previous: {word: [and, or]}
      parent:
        tag: NNS
        dep: conj
        without: [{dep: [conj, prep, relcl, acl]}]
        parent:
          pos: [NOUN, PROPN]
          is_not: quantified
          without: [{dep: [prep, relcl, acl, nummod, appos]}]
          # In "the mayor of Leeds and other officials", the parser may take Leeds for the official.
          unless:
            - {parent: {word: of}}
            # In "film and other rights", the first noun only modifies the last.
            - {tag: NN, class: [artifact_noun, vehicle_noun, place_noun], without: [{dep: [det, poss]}]}
        unless: [{class: [vague_noun, nonreferring_noun, relational_noun]}, {word: people}]
    presupposes: "{content}"
    slots: {content: instance other}
    examples:
      - {text: "Ann grows tomatoes and other vegetables.", gives: "Tomatoes are vegetables."}
      - {text: "Did Ann consult Bo or other experts?", gives: "Bo is an expert."}
      - {text: "Ann grows tomatoes and other things.", gives: []}

  - id: focus.any_other  # One who is asked about "any other" has done it to some.
    match:
      as: other
      word: other
      dep: amod
      previous: {word: any}
      parent:
        tag: NNS
        dep: dobj
        without: [{dep: [prep, conj, relcl, acl]}]
        parent: {as: verb, is: [question, past], is_not: [modal, wh_clause],
                 without: [{word: [than, besides, except, apart, aside]}]}
    presupposes: "{content}"
    slots: {content: [clause verb, alone, core, drop other, affirm]}
    projection: soft
    strength: 0.7
    examples:
      - {text: "Did you take any other pills?", gives: "You took some pills."}
      - {text: "Did you take any pills?", gives: []}

  - id: focus.not_even  # What did not even happen was the least to expect.
    match:
      as: particle
      word: even
      dep: advmod
      side: before
      outside: focus_idiom
      parent:
        as: verb
        is: [finite, past, main]
        is_not: [state, modal, wh_clause]
        # "I didn't even touch it" is a defence, and no complaint.
        unless: [{is_not: [negated, question]}, {children: [{word: [i, we], dep: nsubj}]}]
    presupposes: "{subject} [be] expected to {action}"
    slots: {subject: subject_of verb, action: [clause verb, alone, core, affirm, action]}
    edits: past
    strength: 0.7
    examples:
      - {text: "Ann didn't even call.", gives: "Ann was expected to call.", embeds: false}
      - {text: "Did you even read the lease?", gives: "You were expected to read the lease."}
      - {text: "Ann even called.", gives: []}

classes:
  # Verbs that tell of nothing that their subject does.
  inactive_verb: [
    do, form, become, get, receive, suffer, face, lose, undergo, experience, happen, occur, work, help,
    serve, allow, apply, refer, go, come, make, feel, look, show, cause, lead, result
  ]
  # The words of "other than", "except for", "instead of" and the like.
  setting_apart_word: [besides, except, than, as, other, apart, aside, from, for, instead, of]
  # Words that leave open whether there is any such thing.
  open_word: [any, anyone, anybody, anything, no, nobody, nothing, none, who, whom, what, which]
  # Phrases in which "other" and its like add nothing.
  additive_idiom: [
    other hand, other half, other side, other way, other end, other foot, other cheek, other world
  ]
