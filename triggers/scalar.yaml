# Scalar implicatures. These rules have `implicates` in place of `presupposes`, and give only
# `analyze(...).implicatures`. The scales are in lexicons/scales.yaml. Strengths are model-written
# priors, but that of "some" is fitted.
format: 1
rules:
  - id: scalar.quantifier  # A stronger quantifier does not hold.
    match:
      as: term
      word: [some, many, most, all]
      is: scalar_quantifier
      unless:
        # "Some man" is an article, and "there are some" has no whole to be part of.
        - {word: some, dep: det, parent: {is_not: [plural, mass]}}
        - {dep: det, parent: {class: vague_amount_noun}}
        - {dep: [det, amod], parent: {dep: attr}}
        - {dep: attr}
        # "I do not have all children" is no way to say it.
        - {word: some, dep: det, parent: {dep: pobj}}
        - {word: some, dep: det, parent: {dep: dobj, is: mass}}
        - {word: some, dep: det, parent: {dep: dobj, parent: {class: introducing_verb}}}
        - {children: [{dep: [advmod, det]}]}
        - {word: [many, most], dep: amod, parent: {dep: [dobj, pobj]}}
        - {dep: [dobj, pobj], without: [{word: of}]}
        - {word: [many, most], dep: nsubj, without: [{word: of}]}
    whole_clause: term
    implicates: "{content}"
    slots: {content: suggested term}
    strength: 0.7
    overrides: [scalar.some, scalar.some_of]
    examples:
      - {text: "Some guests left.", gives: "Not all guests left."}
      - {text: "Ann ate some of the cakes.", gives: "Ann did not eat all of the cakes."}
      - {text: "Most of them agree.", gives: "Not all of them agree."}
      - {text: "Some guests didn't pay.", gives: "Some guests paid."}
      - {text: "Most guests didn't pay.", gives: "Some guests paid."}
      - {text: "Not all guests left.", gives: "Some guests left."}
      - {text: "Ann didn't read all the letters.", gives: "Ann read some of the letters."}
      - {text: "All guests left.", gives: []}
      - {text: "Some man called.", gives: []}
      - {text: "Did some guests leave?", gives: []}
      - {text: "If some guests leave, we will stop.", gives: []}
      - {text: "Some guests left, in fact all.", gives: []}
      - {text: "At least some guests left.", gives: []}

  # Where the clause cannot well be denied, or is not asserted, "this" stands for it.
  - id: scalar.some
    match:
      word: some
      dep: det
      parent:
        as: noun
        pos: NOUN
        unless: [{class: vague_amount_noun}, {is_not: [plural, mass]}]
    implicates: "this [not be] true of all {thing}"
    slots: {thing: [noun noun, head_only]}
    examples:
      - {text: "Ann hopes that some guests stay.", gives: "This is not true of all guests."}
      - {text: "It snows in some places.", gives: "This is not true of all places."}
      - {text: "Some guests stayed.", gives: []}
      - {text: "Does it snow in some places?", gives: []}

  - id: scalar.some_of  # "Some of" suggests "not all", where its clause cannot well be denied.
    match:
      word: some
      children:
        - {word: of, children: [{as: whole, dep: pobj}]}
    implicates: "this [not be] true of all of {things}"
    slots: {things: bare_phrase whole}
    examples:
      - {text: "Ann sold some of her books.", gives: []}
      - {text: "Tom hopes that some of them stay.", gives: "This is not true of all of them."}

  - id: scalar.adverb  # A stronger adverb does not hold.
    match: {as: term, pos: ADV, is: scalar_adverb, unless: [{word: ever}, {is: clause_final}]}
    whole_clause: term
    implicates: "{content}"
    slots: {content: suggested term}
    strength: 0.8
    examples:
      - {text: "Ann sometimes walks.", gives: "Ann does not always walk."}
      - {text: "Ann doesn't always walk.", gives: "Ann sometimes walks."}
      - {text: "Ann never walks.", gives: []}

  - id: scalar.connective  # "Or" suggests "not both".
    match: {as: term, word: [or, and], is: scalar_connective, is_not: modal}
    whole_clause: term
    implicates: "{content}"
    slots: {content: suggested term}
    strength: 0.6
    examples:
      - {text: "Ann ordered soup or salad.", gives: "Ann did not order both soup and salad."}
      - {text: "Ann or Tom has the key.", gives: "Ann and Tom do not both have the key."}
      - {text: "Ann and Tom didn't both sing.", gives: "Ann or Tom sang."}
      - {text: "Ann didn't order soup or salad.", gives: []}
      - {text: "Ann ordered soup or salad, or both.", gives: []}

  - id: scalar.numeral  # A higher number does not hold.
    match:
      as: term
      dep: nummod
      side: before
      is: scalar_numeral
      is_not: modal
      parent:
        is: plural
        is_not: time
        unless: [{class: measure_noun}, {dep: attr, parent: {without: [{dep: expl}]}}]
    whole_clause: term
    implicates: "{content}"
    slots: {content: suggested term}
    strength: 0.85
    examples:
      - {text: "Ann has two cats.", gives: "Ann does not have more than two cats."}
      - {text: "Three guests left.", gives: "No more than three guests left."}
      - {text: "Ann has at least two cats.", gives: []}
      - {text: "Ann doesn't have three cats.", gives: []}

  - id: scalar.modal  # A stronger modal does not hold.
    # Only where leave is the likeliest sense: "can" is mostly ability, and "may" a guess.
    match:
      as: term
      lemma: [can, may, have, need]
      is: scalar_modal
      unless:
        - {dep: aux, parent: {is: state}}
        - {dep: aux, parent: {without: [{word: you, dep: nsubj}]}}
        - {dep: aux, parent: {class: [belief_verb, factive_verb]}}
        - {dep: aux, parent: {children: [{word: only}]}}
    whole_clause: term
    implicates: "{content}"
    slots: {content: suggested term}
    strength: 0.5
    examples:
      - {text: "You can stay.", gives: "You do not have to stay."}
      - {text: "You don't have to stay.", gives: "You can stay."}
      - {text: "Ann can swim.", gives: []}
      - {text: "You must stay.", gives: []}
      - {text: "You cannot stay.", gives: []}

  - id: scalar.adjective  # A stronger adjective does not hold.
    match: {as: term, dep: acomp, is: scalar_adjective, without: [{dep: [xcomp, ccomp]}]}
    whole_clause: term
    implicates: "{content}"
    slots: {content: suggested term}
    strength: 0.4
    examples:
      - {text: "The soup is warm.", gives: "The soup is not hot."}
      - {text: "The task is not impossible.", gives: "The task is difficult."}
      - {text: "The soup is warm, even hot.", gives: []}
      - {text: "The soup is very warm.", gives: []}

  - id: scalar.verb  # A stronger verb does not hold.
    match:
      as: term
      pos: VERB
      is: scalar_verb
      unless:
        # "Runs a shop", "tried the soup" and "would like to" are other verbs.
        - {lemma: run, children: [{dep: [dobj, auxpass]}]}
        - {lemma: [run, approach], without: [{dep: nsubj, sort: person_noun}]}
        - {lemma: run, children: [{word: [across, into, over, for, against], dep: prep}]}
        - {lemma: [try, attempt], unless: [{is: past, is_not: progressive}]}
        - {lemma: [try, attempt, manage], without: [{dep: xcomp, is: infinitive}]}
        - {lemma: like, children: [{dep: xcomp, is: infinitive}]}
        - {lemma: [like, love], is: modal}
        - {lemma: [kill, get], is: negated}
    whole_clause: term
    implicates: "{content}"
    slots: {content: suggested term}
    strength: 0.4
    examples:
      - {text: "Ann tried to swim.", gives: "Ann did not manage to swim."}
      - {text: "The fire didn't destroy the barn.", gives: "The fire damaged the barn."}
      - {text: "Ann runs a shop.", gives: []}
