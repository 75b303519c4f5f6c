# Words that the scores of a result look for.
format: 1
classes:
  # Words that point out of a sentence, as the third-person pronouns do.
  pointing_word: [this, that, these, those, here, there, such, latter, aforementioned]
  # Words that show how general, supposed or personal a sentence is.
  generalising_word: [
    if, whether, unless, when, whenever, you, i, we, any, or, like, always, often, usually,
    typically, generally, normally, sometimes
  ]
  # Marks at which a speaker breaks off or starts again.
  breaking_mark: ["--", "—", "–", "...", "…", ".."]
