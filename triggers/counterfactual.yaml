format: 1
family: counterfactual
kind: structural
rules:
  - id: counterfactual.past  # An unreal condition in the past is false.
    match:
      as: supposed
      dep: advcl
      is: [condition, perfect, past_tense]
      children:
        - {as: marker, word: [if, had], dep: [mark, aux], next: {as: only, word: only, optional: true}}
      without:
        - {word: [unless, whether]}
      parent: {is: unreal}
    trigger: marker
    whole_clause: supposed
    presupposes: "{fact}"
    slots: {fact: [clause supposed, drop only, past, negate]}
    strength: 0.85
    examples:
      - {text: "If you had braked, he would be alive.", gives: "You did not brake."}
      # The parser loses an inverted clause once its sentence is embedded.
      - {text: "Had I not called, Ann would have left.", gives: "I called.", embeds: false}
      - {text: "If Bo had seen anyone, he would have told us.", gives: "Bo did not see anyone."}
      - {text: "If only Bo had stayed, we would have won.", gives: "Bo did not stay.", embeds: false}
      - {text: "If someone had called, we would have left.", gives: "No one called."}
      - {text: "If you braked, he is alive.", gives: []}

  - id: counterfactual.present  # An unreal condition in the present is false.
    match:
      as: supposed
      dep: advcl
      lemma: [be, have, know, own, live]
      is: [condition, past_tense]
      is_not: [perfect, passive, progressive]
      children:
        - {as: marker, word: if, dep: mark, optional: true,
           next: {as: only, word: only, optional: true}}
      without:
        - {dep: xcomp}
        - {word: [unless, whether, ever, tomorrow, someday, suddenly]}
        # What is supposed of just anyone is left open, and not denied.
        - {dep: nsubj, is: indefinite}
        - {dep: nsubj, word: one}
        - {dep: expl}
      outside: clause_idiom
      parent: {is: unreal, is_not: perfect, children: [{word: [would, "'d", could]}]}
      unless:
        - {word: was}
        - {children: [{word: you, dep: attr}]}
        # But for "were", the past may be that of a habit: "if you had a query, it would be logged".
        - {lemma: have, parent: {is: passive}}
        - {lemma: have, parent: {dep: ccomp, parent: {is: past}}}
        # The tense of what is known is unreal too.
        - {lemma: know, children: [{dep: ccomp, is: past_tense}]}
    trigger: marker
    whole_clause: supposed
    presupposes: "{fact}"
    slots: {fact: [clause supposed, drop only, present, negate]}
    strength: 0.75
    examples:
      - {text: "If Ann were rich, she would travel.", gives: "Ann is not rich."}
      - {text: "If we had a car, we could go.", gives: "We do not have a car."}
      - {text: "If Ann were to call, I would answer.", gives: []}
      - {text: "If you had a query, it would be logged.", gives: []}
      - {text: "If a guest were rude, we would object.", gives: []}

  - id: counterfactual.past_wish  # What one wishes had happened did not.
    match:
      lemma: wish
      is: verb
      children:
        - {as: wished, dep: ccomp, is: [finite, perfect, past_tense]}
    presupposes: "{fact}"
    slots: {fact: [clause wished, past, negate]}
    strength: 0.9
    examples:
      - {text: "Ann wishes she had stayed.", gives: "Ann did not stay."}
      - {text: "Ann wishes to stay.", gives: []}

  - id: counterfactual.present_wish  # What one wishes were so is not.
    match:
      lemma: wish
      is: verb
      is_not: past
      children:
        - {as: wished, dep: ccomp, is: finite, is_not: perfect,
           unless: [{is_not: [past_tense, unreal]}, {children: [{word: [would, "'d"]}]}]}
    presupposes: "{fact}"
    slots: {fact: [clause wished, present, negate]}
    strength: 0.9
    examples:
      - {text: "Ann wishes she had a dog.", gives: "Ann does not have a dog."}
      - {text: "I wish I could swim.", gives: "I cannot swim."}
      - {text: "I wish you a good trip.", gives: []}

  - id: counterfactual.if_only  # A regret about the past with "if only".
    match:
      as: wished
      dep: ROOT
      is: [perfect, past_tense]
      children:
        - {as: marker, word: if, next: {as: only, word: only}}
    trigger: [marker, only]
    whole_clause: wished
    presupposes: "{fact}"
    slots: {fact: [clause wished, drop only, past, negate]}
    examples:
      - {text: "If only we had waited.", gives: "We did not wait.", embeds: false}
      - {text: "Only we had waited.", gives: []}

  - id: counterfactual.if_only_present  # A regret about the present with "if only".
    match:
      as: wished
      dep: ROOT
      is: finite
      is_not: perfect
      children:
        - {as: marker, word: if, next: {as: only, word: only}}
      unless: [{is_not: [past_tense, unreal]}, {children: [{word: [would, "'d"]}]}]
    trigger: [marker, only]
    whole_clause: wished
    presupposes: "{fact}"
    slots: {fact: [clause wished, drop only, present, negate]}
    examples:
      - {text: "If only we had a car.", gives: "We do not have a car.", embeds: false}
      - {text: "Only we had a car.", gives: []}
