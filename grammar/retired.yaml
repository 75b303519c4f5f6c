# No rule reads these. They are known so that an overlay which changes them still loads.
format: 1
tables:
  other_party: {i: you, we: you, you: i}

classes:
  # Words that a class or a table once had, and that an overlay may still remove from it.
  retired_entry: [redistribute, blame for, the]
  # Nouns for what one has more or less of.
  resource_noun: [
    time, money, luck, trouble, energy, room, space, permission, fun, plans, plan, question, doubt,
    problem, guest, visitor, dinner, lunch, breakfast, work, homework, cash, sense
  ]
  # Question words that ask how often, and so take it that the event happens.
  habit_question: [how often, how many times]
