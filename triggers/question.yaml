format: 1
family: question
kind: structural
rules:
  - id: question.direct  # The premise of a wh-question.
    match:
      as: verb
      pos: [VERB, AUX]
      is: [wh_clause, question]
      unless: [{is: asks_advice, is_not: [rhetorical, needs_manner, negated]}]
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: premise verb, wh: wh_phrase verb}
    examples:
      - {text: "Why did you leave?", gives: "You left."}
      - {text: "who signed the lease", gives: "Someone signed the lease."}
      - {text: "If it was Sigrid who leaked the plan, she should come forward.", gives: []}
      - {text: "Who did you give the key to?", gives: "You gave the key to someone."}
      - {text: "To whom did you speak?", gives: "You spoke to someone."}
      - {text: "Where has he hidden it?", gives: "He has hidden it somewhere."}
      - {text: "Which car did she take?", gives: "She took some car."}
      - {text: "Whose car did she take?", gives: "She took someone's car."}
      - {text: "How many pills did he take?", gives: "He took some pills."}
      - {text: "How long have you been stealing?", gives: "You have been stealing for some time."}
      - {text: "What time did you leave?", gives: "You left."}
      - {text: "How come you left?", gives: "You left."}
      - {text: "Who else was there?", gives: "Someone else was there."}
      - {text: "Why didn't you call anyone?", gives: "You did not call anyone."}
      - {text: "What did you say he took?", gives: "You said he took something."}
      - {text: 'What are you saying you "keep it there"?', gives: []}
      - {text: "Why is the sky green?", gives: "The sky is green."}
      - {text: "How did he open the safe?", gives: "He opened the safe."}
      - {text: "When were you at the bank?", gives: "You were at the bank."}
      - {text: "What did you understand the memo to be?", gives: "You understood the memo to be something."}
      - {text: "What did they dub the ship?", gives: "They dubbed the ship something."}
      - {text: "What period does the report cover?", gives: "The report covers some period."}
      - {text: "How much has the rent risen?", gives: "The rent has risen."}
      - {text: "Who bought what?", gives: "Someone bought something."}
      - {text: "why all ferries carry a lifeboat", gives: "All ferries carry a lifeboat."}
      - {text: "How did the bank react?", gives: "The bank reacted in some way."}
      - {text: "Who did you tell that you left?", gives: "You told someone that you left."}
      - {text: "Over how many owls can be found here?", gives: "Some owls can be found here."}
      - {text: "When should I prune the vine?", gives: "I should prune the vine at some point."}
      - {text: "When did you last see Ann?", gives: "You saw Ann."}
      - {text: "What did he have to gain?", gives: "He had something to gain."}
      - {text: "Which do you want: tea, milk or juice?", gives: "You want something."}
      - {text: "Which one has gills, owls or trout?", gives: "Owls or trout have gills."}
      - {text: "How much is the ring worth?", gives: "The ring is worth something."}
      - {text: "How can owls hunt at night?", gives: "Owls can hunt at night."}
      - {text: "How can you say that?", gives: []}
      - {text: "How am I supposed to pay?", gives: []}
      - {text: "What do you think of the plan?", gives: []}
      - {text: "How did you feel?", gives: []}
      - {text: "What a day!", gives: []}
      - {text: "What is a tort?", gives: []}
      - {text: "What is type of soil in our garden?", gives: []}
      - {text: "Why don't you sit down?", gives: []}
      - {text: "Why would he lie?", gives: []}
      - {text: "Did you leave?", gives: []}

  - id: question.in_place  # The premise of a question whose question word stays in place.
    # It also says why a question that the parser has misread gives nothing.
    match:
      as: verb
      dep: ROOT
      is: asks_in_place
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: premise verb, wh: asking_word verb}
    examples:
      - {text: "The mill closed in what year?", gives: "The mill closed."}
      - {text: "The badge stands for what?", gives: "The badge stands for something."}
      - {text: "You gave the key to which clerk?", gives: "You gave the key to some clerk."}
      - {text: "You don't know why?", gives: []}
      - {text: "You saw what he did?", gives: []}

  - id: question.description  # Someone or something fits the description that is asked about.
    match:
      as: verb
      lemma: be
      is: [question, main, asks_identity, asks_which]
      is_not: rhetorical
      # "Something is the tallest tree" is not how anyone would put it.
      without: [{word: [what, which], without: [{word: of}]}]
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: [clause verb, equated], wh: wh_phrase verb}
    overrides: question.direct
    examples:
      - {text: "Who was mayor of Leeds in 1990?", gives: "Someone was mayor of Leeds in 1990."}
      - {text: "Which bridge was a gift from Norway?", gives: "Some bridge was a gift from Norway."}
      - {text: "What is the tallest tree in Wales?", gives: []}
      - {text: "Who are the owners of the mill?", gives: "Some people are the owners of the mill."}
      - {text: "What kind of animal is a cello?", gives: "A cello is some kind of animal."}
      - {text: "What is a tort?", gives: []}
      - {text: "Who is Ann Pike?", gives: []}

  - id: question.attribute  # A thing has the attribute that is asked for.
    match:
      as: verb
      lemma: be
      is: [question, main, asks_identity]
      is_not: [negated, modal]
      children:
        - {word: what}
        - as: attribute
          dep: [nsubj, attr]
          pos: NOUN
          children:
            - {word: the}
            - {as: of, word: of, children: [{as: owner, dep: pobj, is: nominal, is_not: quantified}]}
          without: [{dep: [relcl, acl, conj]}, {dep: prep, unless: [{word: of}]}]
          unless: [{class: [instance_noun, group_noun], unless: [{lemma: name}]}, {lemma: amount}]
        - {as: more, dep: prep, side: after, is_not: set_off, optional: true}
    trigger: wh
    whole_clause: verb
    presupposes: "{owner} [have] {thing}"
    slots:
      owner: phrase owner
      thing: [noun attribute, stop_at of, indefinite, followed_by more]
      wh: wh_phrase verb
    edits: timed verb
    overrides: [question.direct, question.existence]
    examples:
      - {text: "What is the capital of Peru?", gives: "Peru has a capital."}
      - {text: "What was the purpose of that meeting?", gives: "That meeting had a purpose."}
      - {text: "What is the rest of the story?", gives: []}

  - id: question.existence  # What is asked for exists.
    match:
      as: verb
      lemma: be
      is: [question, main, asks_identity, asks_which]
      is_not: [negated, rhetorical]
      children:
        - {word: [what, which], without: [{word: of}]}
        - as: thing
          dep: [nsubj, attr]
          pos: [NOUN, PROPN]
          without: [{word: [this, that, these, those], dep: det}]
          unless: [{lemma: [rest, half]}, {is: indefinite}]
        - {as: more, dep: prep, side: after, is_not: set_off, optional: true}
    trigger: wh
    whole_clause: verb
    presupposes: "there [be] {something}"
    slots: {something: [noun thing, indefinite, followed_by more], wh: wh_phrase verb}
    edits: timed verb
    overrides: [question.direct, definite.existence, definite.event]
    examples:
      - {text: "What was the reason for the delay?", gives: "There was a reason for the delay."}
      - {text: "What is the tallest tree in Wales?", gives: "There is a tallest tree in Wales."}
      - {text: "What was the reason?", gives: []}

  - id: question.instance  # There are things of the kind whose instances are asked for.
    match:
      as: verb
      lemma: be
      is: [question, main, asks_identity, asks_which]
      is_not: [negated, rhetorical]
      children:
        - {word: [what, which], without: [{word: of}]}
        - {as: thing, dep: [nsubj, attr], pos: NOUN, is: indefinite}
        - {as: more, dep: prep, side: after, is_not: set_off, optional: true}
    trigger: wh
    whole_clause: verb
    presupposes: "there [be] {something}"
    slots: {something: [phrase thing, followed_by more], wh: wh_phrase verb}
    edits: timed verb
    overrides: question.direct
    examples:
      - {text: "What are some good inns in Leeds?", gives: "There are some good inns in Leeds."}
      - {text: "What is an inn?", gives: []}

  - id: question.thing  # The clause after "what was the first thing" holds of something.
    match:
      as: verb
      lemma: be
      is: [question, main, asks_identity]
      is_not: negated
      children:
        - {word: what}
        - {as: thing, word: thing, dep: [nsubj, attr], children: [{as: open, dep: relcl, is: finite, is_not: unreal}]}
    trigger: wh
    whole_clause: open
    presupposes: "{content}"
    slots: {content: clause open, wh: wh_phrase verb}
    overrides: [question.direct, question.existence, question.instance]
    examples:
      - {text: "What was the first thing you said to Ann?", gives: "You said something to Ann."}
      - {text: "What is that thing?", gives: []}

  - id: question.possession  # A possessor has what is asked for.
    match:
      as: verb
      lemma: be
      is: [question, main, asks_identity]
      is_not: [negated, modal]
      children:
        - {word: what}
        - {as: thing, dep: [nsubj, attr], pos: NOUN, without: [{dep: [acl, conj]}],
           children: [{as: possessor, dep: poss, is_not: pronoun}]}
      without: [{dep: advcl}]
    trigger: wh
    whole_clause: verb
    presupposes: "{owner} [have] {something}"
    slots: {owner: owner possessor, something: [noun thing, indefinite], wh: wh_phrase verb}
    edits: timed verb
    overrides: question.direct
    examples:
      - {text: "What was the bank's response to the letter?", gives: "The bank had a response to the letter."}
      - {text: "What is your name?", gives: []}

  - id: question.date  # An event whose date is asked took place.
    match:
      as: verb
      lemma: be
      is: [question, asks_identity, past_tense]
      is_not: negated
      children:
        - {word: when}
        - {as: event, dep: [nsubj, attr], side: after, class: [event_noun, deverbal_event_noun],
           is: specific, without: [{dep: [acl, relcl]}]}
      without: [{dep: [ccomp, advcl, xcomp]}]
    trigger: wh
    whole_clause: verb
    presupposes: "{event} [take] place"
    slots: {event: phrase event, wh: wh_phrase verb}
    edits: past
    overrides: question.direct
    examples:
      - {text: "When was the battle of Leeds?", gives: "The battle of Leeds took place."}
      - {text: "When was that?", gives: []}

  - id: question.that_clause  # The clause after "why is it that".
    match:
      as: verb
      lemma: be
      is: [question, wh_clause]
      is_not: [negated, modal]
      children:
        - {word: [why, how]}
        - {word: it}
        - {as: fact, dep: [ccomp, cleft], is: finite, is_not: wh_clause, without: [{word: would}]}
      without: [{dep: [acomp, attr], unless: [{word: [how, why]}]}]
    trigger: wh
    whole_clause: fact
    presupposes: "{content}"
    slots: {content: clause fact, wh: wh_phrase verb}
    overrides: question.direct
    examples:
      - {text: "Why is it that owls cannot blink?", gives: "Owls cannot blink."}
      - {text: "How is it that the door was open?", gives: "The door was open."}
      - {text: "Why is it important that we vote?", gives: []}

  - id: question.possible  # The clause after "how is it possible that".
    match:
      as: verb
      lemma: be
      is: question
      is_not: negated
      children:
        - {word: [why, how]}
        - {word: it}
        - {word: [possible, "true", case], children: [{as: fact, dep: [ccomp, acl], is: finite, is_not: wh_clause}]}
    trigger: wh
    whole_clause: fact
    presupposes: "{content}"
    slots: {content: clause fact, wh: wh_phrase verb}
    overrides: question.direct
    examples:
      - {text: "How is it possible that the door was open?", gives: "The door was open."}
      - {text: "Is it possible that the door was open?", gives: []}

  - id: question.reason  # The clause whose reasons are requested.
    match:
      as: noun
      lemma: reason
      children:
        - {as: fact, dep: [relcl, acl, ccomp], is: finite, is_not: [unreal, set_off],
           children: [{as: why, word: why}], without: [{word: [should, might, may]}]}
      without: [{word: [no, little]}]
      # "Is there any reason why we can't start?" expects that we can.
      unless: [{children: [{word: any}, {is: [verb, modal]}]}]
    trigger: [noun, why]
    whole_clause: fact
    presupposes: "{content}"
    slots: {content: [clause fact, alone]}
    examples:
      - {text: "List two reasons why owls are blind.", gives: "Owls are blind."}
      - {text: "There is no reason why he should pay.", gives: []}

  - id: question.request  # What one is told to name or list exists.
    match:
      as: verb
      dep: ROOT
      tag: [VB, VBP]
      is: imperative
      is_not: negated
      children:
        - {as: thing, dep: dobj, pos: NOUN, is: indefinite, without: [{word: any}],
           unless: [{lemma: [reason, story, joke, lie, secret]}]}
        - {as: more, dep: prep, side: after, optional: true}
      without: [{dep: oprd}, {word: [after, if]}]
      unless:
        - unless:
            - {lemma: [name, list, identify, cite, enumerate]}
            - {lemma: tell, children: [{word: me}, {dep: dobj, children: [{dep: relcl}]}]}
            - {lemma: [give, provide], children: [{dep: dobj, lemma: [example, instance]}]}
    presupposes: "there [be] {thing}"
    slots: {thing: [phrase thing, followed_by more]}
    strength: 0.8
    examples:
      - {text: "Name a bird that has gills.", gives: "There is a bird that has gills."}
      - {text: "Name three rivers in Malta.", gives: "There are three rivers in Malta."}
      - {text: "Name a planet with three suns.", gives: "There is a planet with three suns."}
      - {text: "Give me a beer.", gives: []}

  - id: question.advice  # What one asks how to do can be done.
    # "How do I reset it?" assumes that it can be done, not that I do it.
    match:
      as: verb
      pos: [VERB, AUX]
      is: [question, asks_advice]
      is_not: [rhetorical, needs_manner, negated]
    trigger: wh
    whole_clause: verb
    presupposes: "it [be] possible to {action}"
    slots: {action: [clause verb, action], wh: wh_phrase verb}
    strength: 0.75
    examples:
      - {text: "How do I reset a router?", gives: "It is possible to reset a router."}
      - {text: "how to boil an egg", gives: "It is possible to boil an egg."}
      - {text: "How do I know if a pear is ripe?", gives: "It is possible to know if a pear is ripe."}
      - {text: "How did I reset it?", gives: []}

  - id: question.embedded  # The premise of an embedded wh-question.
    match:
      as: verb
      dep: [ccomp, pcomp, acl, csubj, csubjpass]
      is: [finite, embedded_question]
      is_not: [asks_identity, needs_manner, rhetorical, inverted]
      # To know how a thing works or is going is not to say that it does so well.
      unless: [{lemma: [work, progress, function], children: [{word: how}], without: [{dep: [dobj, prt, prep]}]}]
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, wh: wh_phrase verb}
    projection: soft
    strength: 0.8
    examples:
      - {text: "Ann knows where he hid it.", gives: "He hid it somewhere."}
      - {text: "Ann asked why Bo left.", gives: "Bo left."}
      - {text: "Ann forgot about who called.", gives: "Someone called."}
      - {text: "Ann knows where the ball came to rest.", gives: "The ball came to rest somewhere."}
      - {text: "Ann found out who took it without any help.", gives: "Someone took it."}
      - {text: "Ann knows why Bo left without paying.", gives: "Bo left without paying."}
      - {text: "Ask the clerk and see what happens.", gives: []}
      - {text: "I cannot see where it says that.", gives: []}
      - {text: "Ann knows where that would lead.", gives: []}
      - {text: "Ann knows how the lock works.", gives: []}
      - {text: "I don't care what you say.", gives: []}
      - {text: "Ann ate what Bo cooked.", gives: []}
      - {text: "Ann knows whether Bo left.", gives: []}

  # Someone or something fits the description in an embedded question.
  - id: question.embedded_description
    match:
      as: verb
      lemma: be
      dep: [ccomp, pcomp]
      is: [finite, embedded_question, asks_identity, asks_which]
      is_not: [rhetorical, inverted]
      # After "what", the description itself takes as much for granted.
      without: [{word: what}]
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: [clause verb, actual, equated], wh: wh_phrase verb}
    projection: soft
    strength: 0.8
    examples:
      - {text: "Ann knows who the driver was.", gives: "Someone was the driver."}
      - {text: "Ann knows who Bo is.", gives: []}

  - id: question.alternative  # One of a question's alternatives holds.
    match:
      as: verb
      pos: [VERB, AUX]
      is: [question, offers_alternatives]
      is_not: [wh_clause, negated, modal]
      without: [{word: [all, at], children: [{word: [at, all]}]}]
      # To ask whether one recalls this or that is to allow for neither.
      unless: [{lemma: [remember, recall, know, recognise, recognize]}]
    trigger: or
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, or: alternatives verb}
    projection: soft
    strength: 0.6
    examples:
      - {text: "Did you walk or drive?", gives: "You walked or drove."}
      - {text: "Was the light red or green?", gives: "The light was red or green."}
      - {text: "Did Ann or Tom call?", gives: "Ann or Tom called."}
      - {text: "Do you recall the letter or the call?", gives: []}
      - {text: "Did you sign it on or about Monday?", gives: []}
      - {text: "Did you ever smoke or drink?", gives: []}
      - {text: "Did you see anyone or anything?", gives: []}

  - id: question.embedded_alternative  # One of an embedded question's alternatives holds.
    match:
      as: verb
      dep: ccomp
      is: [finite, offers_alternatives]
      is_not: [negated, modal]
      children: [{word: whether, dep: mark}]
    trigger: or
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, or: alternatives verb}
    projection: soft
    strength: 0.6
    examples:
      - {text: "Ann asked whether he walked or drove.", gives: "He walked or drove."}
      - {text: "Ann asked whether he walked or not.", gives: []}

  - id: question.contrast  # The contrast after "but not" in a question holds.
    match:
      as: link
      dep: cc
      is: in_asked_why
      next: {as: particle, word: not, next: {unless: [{pos: [VERB, AUX, ADV]}]}}
    trigger: [link, particle]
    presupposes: "{content}"
    slots: {content: [clause_around link, alone, instead particle, negate]}
    examples:
      - {text: "Why do bees sting people but not bears?", gives: "Bees do not sting bears."}
      - {text: "Why can I pay by card but not by cheque?", gives: "I cannot pay by cheque."}
      - {text: "Do bees sting people but not bears?", gives: []}

  - id: question.second_clause  # A further clause under the same question word.
    match:
      as: verb
      dep: conj
      pos: [VERB, AUX]
      is: [in_asked_why, finite, main]
      is_not: [question, wh_clause]
      children: [{dep: [nsubj, nsubjpass, neg]}]
      unless:
        - {lemma: do, without: [{dep: [dobj, prep]}]}
        # "Can dive and not drown" is not "cannot drown".
        - {is: modal, without: [{dep: [nsubj, nsubjpass, aux]}]}
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb}
    examples:
      - {text: "Why do cats purr but dogs do not purr?", gives: "Dogs do not purr."}
      - {text: "Why did Ann sing and dance?", gives: []}

  # A contrast in a question holds, though its verb is left out.
  - id: question.elliptical_contrast
    match:
      as: verb
      dep: conj
      pos: [VERB, AUX]
      is: [in_asked_why, negated]
      children: [{as: other, dep: nsubj}]
      without: [{side: after, unless: [{dep: [neg, punct]}]}]
      unless: [{pos: VERB, unless: [{lemma: do}]}]
      parent: {as: first, is: question, is_not: negated}
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: [clause first, alone, subject other, negate]}
    overrides: question.second_clause
    examples:
      - {text: "Why do cats climb trees but dogs don't?", gives: "Dogs do not climb trees."}
      - {text: "Cats climb trees but dogs don't.", gives: []}

classes:
  # Nouns that ask what something is like, and not which it is: "What colour is the door?"
  quality_noun: [
    kind, type, sort, form, class, category, style, genre, breed, species, brand, make, model, color,
    colour, size, shape, height, length, weight, age, nationality, race, ethnicity, religion,
    gender, sex, profession, occupation, rank, grade, percentage, percent, proportion, fraction
  ]
  # Nouns that stand for a case of what follows their "of".
  instance_noun: [example, instance, kind, type, sort, form, name, word, term, way, part, percentage]
  # Verbs of which "in some way" is always true.
  impression_verb: [feel, look, sound, seem, taste, smell, appear, like, fare, think, compare, turn]
