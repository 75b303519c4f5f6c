format: 1
family: definite
kind: existential
rules:
  - id: definite.existence  # What a definite description names exists.
    match:
      as: noun
      pos: [NOUN, PROPN]
      is: common_noun
      is_not: [time, kind, attributive]
      outside: definite_idiom
      children:
        - {as: determiner, dep: det, class: definite_determiner}
      without:
        - {word: [same, following, rest, whole], dep: amod}
      unless:
        - {class: [nonreferring_noun, relational_noun, measure_noun]}
        - {dep: npadvmod}
        - {class: deverbal_event_noun, is: unrealised}
        - {class: topic_noun, children: [{word: of}]}
        # Without the words after it, "the term X" names nothing in particular.
        - {class: labelling_noun, unless: [{next: {dep: [prep, relcl, acl, cc, ROOT, aux, auxpass]}},
                                           {next: {pos: PUNCT, unless: [{word: ['"', "'"]}]}}]}
        - {word: us}
    trigger: [determiner, noun]
    presupposes: "there [be] {thing}"
    slots:
      thing: [noun noun, indefinite]
    edits: dated noun
    strength: 0.9
    examples:
      - {text: "The judge objected.", gives: "There is a judge."}
      - {text: "The garrison starved in 1812.", gives: "There was a garrison.", embeds: false}
      - {text: "Ann studies the 1998 floods.", gives: "There are floods."}
      - {text: "Ann dislikes the word moist.", gives: []}
      - {text: "The old letters from Rome burned.", gives: "There are old letters from Rome."}
      - {text: "Ann climbed the tallest tree.", gives: "There is a tallest tree."}
      - {text: "Ann checked the evidence.", gives: "There is evidence."}
      - {text: "Ann borrowed that umbrella.", gives: "There is an umbrella."}
      - text: "Ann found the ring that you lost."
        gives: "There is a ring that you lost."
      - {text: "By the way, Ann called.", gives: []}
      - {text: "A judge objected.", gives: []}
      - {text: "The otter is a playful animal.", gives: []}
      - {text: "Ann thought it was the cry of a fox.", gives: []}

  - id: definite.described  # What a general noun and its clause describe exists.
    # A noun that says nothing by itself refers once a clause describes it.
    match:
      as: noun
      word: [thing, things, facts, stuff, result, results, part, parts, effects, cause]
      pos: NOUN
      outside: definite_idiom
      children:
        - {as: determiner, dep: det, class: definite_determiner}
        - {dep: relcl, is: finite, is_not: set_off}
      without:
        - {word: same}
    trigger: [determiner, noun]
    presupposes: "there [be] {thing}"
    slots:
      thing: [noun noun, restricted, indefinite]
    examples:
      - {text: "Ann listed the things that Bo broke.", gives: "There are things that Bo broke."}
      - {text: "Ann listed the things.", gives: []}

  - id: definite.event  # An event with "the" took place.
    # An event that a sentence in the past speaks of is over.
    match:
      as: noun
      pos: NOUN
      is: [event, common_noun, occurred]
      is_not: [time, attributive]
      outside: definite_idiom
      children:
        - {as: determiner, dep: det, class: definite_determiner}
      unless:
        - {class: [nonreferring_noun, relational_noun]}
        - {dep: npadvmod}
    trigger: [determiner, noun]
    presupposes: "there [be] {thing}"
    slots:
      thing: [noun noun, indefinite]
    edits: past
    overrides: [definite.existence, definite.uniqueness]
    strength: 0.9
    examples:
      - {text: "Ann saw the accident.", gives: "There was an accident."}
      - {text: "Ann will chair the meeting.", gives: []}

  - id: definite.deed  # What an event with "the" and "of" befell.
    match:
      as: noun
      tag: NN
      class: [undergone_noun, befalling_noun]
      is: occurred
      outside: definite_idiom
      children:
        - {as: determiner, dep: det, word: the}
        - {word: of, previous: {tag: NN}, children: [{dep: pobj, is: specific, is_not: time}]}
      without: [{dep: conj}]
      unless:
        - {class: scheduled_noun, dep: dobj}
        - {parent: {class: inception_verb}}
        - {parent: {word: [for, to, against, about]}, unless: [{word: [death, murder, theft, loss]}]}
    trigger: [determiner, noun]
    presupposes: "{deed}"
    slots: {deed: deed noun}
    overrides: [definite.existence, definite.event, definite.uniqueness]
    strength: 0.85
    examples:
      - {text: "Ann left after the sale of the mill.", gives: "The mill was sold."}
      - {text: "The death of Bo shocked us.", gives: "Bo died."}
      - {text: "Ann opposed the sale of the mill.", gives: []}

  - id: definite.uniqueness  # Only one thing fits a singular description.
    match:
      as: noun
      tag: NN
      is: common_noun
      is_not: [time, mass, kind, attributive]
      outside: definite_idiom
      children:
        - {as: determiner, dep: det, word: the}
      without:
        - {tag: [JJS, JJR], dep: amod}
        - {class: selecting_modifier, dep: amod}
      unless:
        - {class: [nonreferring_noun, relational_noun, measure_noun]}
        - {dep: npadvmod}
    trigger: [determiner, noun]
    presupposes: "there [be] exactly one {thing}"
    slots:
      thing: [noun noun, countable]
    edits: dated noun
    redundant: true
    strength: 0.6
    examples:
      - {text: "The judge objected.", gives: "There is exactly one judge."}
      - {text: "The judges objected.", gives: []}

  - id: definite.free_relative  # Something fits a clause with "what".
    match:
      as: open
      dep: [ccomp, pcomp, dobj]
      is: [finite, asks_thing, past]
      is_not: [embedded_question, asks_identity, rhetorical, inverted, modal]
      parent: {unless: [{lemma: be}]}
      # In "what seemed an age" and "what he called a plan", the clause only hedges a description.
      unless:
        - {lemma: [seem, appear, amount], children: [{word: what, dep: nsubj}]}
        - {lemma: [call, consider, deem, term], children: [{dep: [oprd, dobj], side: after}]}
    trigger: wh
    whole_clause: open
    presupposes: "{content}"
    slots: {content: clause open, wh: wh_phrase open}
    kind: structural
    examples:
      - {text: "Ann ate what Tom cooked.", gives: "Tom cooked something."}
      - {text: "Ann waited for what seemed an age.", gives: []}
      - {text: "Ann eats whatever Tom cooks.", gives: []}

classes:
  # Nouns that a name or a quoted word may follow: "the term bail".
  labelling_noun: [term, word, name, phrase, expression, label, title, nickname]
