# Words that the scores of a result look for.
format: 1
classes:
  # Words that point out of a sentence, as the third-person pronouns do.
  pointing_word: [this, that, these, those, here, there, such, latter, aforementioned]
  # Marks at which a speaker breaks off or starts again.
  breaking_mark: ["--", "—", "–", "...", "…", ".."]
