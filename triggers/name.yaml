# A name gets the narrowest class that the evidence supports, and otherwise none.
format: 1
family: name
kind: existential
rules:
  - id: name.person  # A named person exists.
    match: {as: name, pos: PROPN, is: [name, known_person], outside: name_idiom}
    trigger: called
    presupposes: "there [be] a person called {called}"
    slots: {called: name name}
    overrides: [name.thing, name.unclassified]
    strength: 0.95
    examples:
      - {text: "Mr. Okafor called.", gives: "There is a person called Mr. Okafor."}
      - {text: "Mary Lund left on Monday.", gives: "There is a person called Mary Lund."}
      - {text: "We flew to Lisbon.", gives: []}
      - {text: "Why is Zorvex banned?", gives: []}

  - id: name.place  # A named place exists.
    match: {as: name, pos: PROPN, is: name, sort: place_noun}
    trigger: called
    presupposes: "there [be] a place called {called}"
    slots: {called: name name}
    overrides: [name.thing, name.unclassified]
    strength: 0.95
    examples:
      - {text: "We camped at Lake Tarn.", gives: "There is a place called Lake Tarn."}
      - {text: "We smiled at Tarvenna.", gives: []}

  - id: name.country  # A named country exists.
    match: {as: name, pos: PROPN, is: name, sort: country_name}
    trigger: called
    presupposes: "there [be] a country called {called}"
    slots: {called: name name}
    overrides: [name.place, name.thing, name.unclassified]
    strength: 0.95
    examples:
      - {text: "We flew to Portugal.", gives: "There is a country called Portugal."}
      - {text: "We flew to Lisbon.", gives: []}

  - id: name.city  # A named city exists.
    match: {as: name, pos: PROPN, is: name, sort: city_name}
    trigger: called
    presupposes: "there [be] a city called {called}"
    slots: {called: name name}
    overrides: [name.place, name.thing, name.unclassified]
    strength: 0.95
    examples:
      - {text: "We flew to Lisbon.", gives: "There is a city called Lisbon."}
      - {text: "We flew to Portugal.", gives: []}

  - id: name.organisation  # A named organisation exists.
    match: {as: name, pos: PROPN, is: name, sort: organisation_noun}
    trigger: called
    presupposes: "there [be] an organization called {called}"
    slots: {called: name name}
    overrides: [name.thing, name.unclassified]
    strength: 0.95
    examples:
      - text: "She sued Harrow Insurance Company."
        gives: "There is an organization called Harrow Insurance Company."
      - {text: "She sued Mr. Harrow.", gives: []}

  - id: name.thing  # A named thing exists.
    match: {as: name, pos: PROPN, is: [name, impersonal_name]}
    trigger: called
    presupposes: "there [be] something called {called}"
    slots: {called: name name}
    overrides: name.unclassified
    strength: 0.9
    examples:
      - {text: "She trusts ZKR.", gives: "There is something called ZKR."}
      - {text: "She trusts Mary.", gives: []}

  - id: name.unclassified  # The bearer of a name of no known sort exists.
    match: {as: name, pos: PROPN, is: name, outside: name_idiom}
    trigger: called
    presupposes: "there [be] someone or something called {called}"
    slots: {called: name name}
    strength: 0.9
    examples:
      - {text: "Ann bought it from Quillex.", gives: "There is someone or something called Quillex."}
      - {text: "She left on Monday.", gives: []}
      - {text: "We ate at Quillex's Steak House.", gives: []}
