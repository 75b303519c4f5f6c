# How passages give, deny and disown things, for `check`.
format: 1
tables:
  # A field's label -> what a question says in its place.
  label_verbs: {
    price: [cost, charge, pay], fee: [cost, charge, pay], rate: [cost, charge], cost: [pay, charge],
    weight: [weigh], duration: [last], length: [last, measure], size: [measure], capacity: [hold],
    location: [locate, base], author: [write], founder: [found], owner: [own]
  }

classes:
  # A table's cell, or a field's value, that says only yes or no.
  affirming_cell: [
    "yes", y, "true", included, available, supported, enabled, allowed, "✓", "✔", "✅", "☑"
  ]
  # What a table's cell says for "no".
  denying_cell: [
    "no", n, none, "false", nil, never, not included, not available, unavailable, not supported,
    unsupported, not offered, not allowed, not required, disabled, absent, negative, none known,
    none reported, "n/a", "✗", "✘", "❌", "×", "-", "—", "–"
  ]
  # Verbs that say no more than that something has a thing.
  having_verb: [be, have, exist, include, offer, provide, support, come, contain, feature, get]
  # With those, words that say little more than that it is there to be had. To deny one denies that.
  providing_word: [
    sell, carry, stock, give, available, possible, present, allow, permit, accept, able, option,
    way, use, such, currently, yet, time, longer, either, customer, user, member
  ]
  # Verbs that say that something is to be had.
  offering_verb: [offer, provide, sell, stock, accept, support, allow, charge, have]
  # Fields that have one value.
  single_field: [headquarter, headquarters, capital, birthplace, founder, author, owner, location, base]
  # A user who passes something on with one of these puts it for confirmation.
  relaying_word: [say, tell, hear, read, think, understand, assume, "true", fact, case]
  # Words that deny it by themselves.
  lacking_word: [
    lack, exclude, unavailable, unsupported, impossible, absent, unable, negative, prohibit, forbid,
    discontinue, nonexistent
  ]
  # After these, a denial is of the thing itself, whoever looked for it: "the scan shows no tumour".
  finding_word: [show, reveal, find, detect, see, negative, evidence, sign, indication, record]
  # What these are done to is gone, which a word of persistence then denies.
  abolishing_verb: [
    cancel, discontinue, abolish, scrap, remove, drop, end, stop, close, shut, shut down,
    close down, retire, eliminate, withdraw, kill, phase out, demolish, repeal, dissolve, suspend
  ]
  # Words that say that a state goes on.
  persistence_word: [still, remain, continue]
  # A clause under one of these is passed on without being vouched for.
  disowning_word: [
    claim, allege, believe, think, suspect, assume, imagine, suggest, speculate, say, insist, fear,
    hope, myth, rumor, rumour, misconception, belief, idea, theory, hoax, legend, evidence, proof,
    whether, deny, doubt, ask, wonder, "false", untrue
  ]
  # After these, what is listed is all that there is.
  exhaustive_word: [only, exclusively, solely]
  # Prepositions that bring in examples, which do not narrow a denial.
  example_marker: [as, such as, like, including]
  # Words of a question that a passage need not repeat.
  framing_word: [
    name, call, kind, type, sort, example, reason, happen, occur, make, take, go, place, thing,
    many, much, long, other, else, also, so, then, just, actually, exactly, though, again, still,
    ever, now, first, please, tell, know, mean, refer, term, consider, accord, become, can, could,
    will, would, should, may, might, must, time, year, amount
  ]
