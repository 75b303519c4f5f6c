"""The overlay that `presup lexicon init` writes."""

BODY = """\
# Your own words and rules. They are laid over the built-in ones, which stay as they are.
#   presup lexicon check THIS_FILE                find errors and run the examples
#   presup extract "..." --lexicon THIS_FILE      use it
#   presup explain "..." --lexicon THIS_FILE      see why a rule fired, or did not
# Indent with spaces, and put sentences and templates in double quotes.
# To use a sample below, delete the "# " before each of its lines. "##" starts a remark.
format: 1

classes:
  ## A word added to a built-in class behaves like the others there.
  ## `presup lexicon show regret` lists the classes of a word like yours.
  # factive_verb: [grok]

  ## Attributes replace what the class said of the word before.
  # cessation_verb: {strength: 0.6, words: [quit]}

tables:
  ## Base, -s, past, participle and -ing, where the dictionary lacks a verb.
  # verb_forms:
  #   grok: [grok, groks, grokked, grokked, grokking]

remove:
  ## Words to take out of a class. `tables` takes keys out of a table in the same way.
  # classes:
  #   factive_verb: [see]

## The ids of rules to switch off.
disable:
  # - manner.adverb

rules:
  ## A new id adds a rule, and a built-in one's id replaces it.
  # - id: counterfactual.in_lieu_of
  #   family: counterfactual
  #   ## Conditions on one word of the parse and its relatives. `as` names a word for later.
  #   match:
  #     word: of
  #     previous: {word: lieu, as: marker}
  #     children:
  #       - {as: action, dep: pcomp, is: gerund}
  #   trigger: marker
  #   ## The template, and for each of its slots a source followed by edits.
  #   presupposes: "{undone}"
  #   slots:
  #     undone: [clause action, controlled, finite, negate]
  #   ## At least one on which the rule fires, and one on which it must not.
  #   examples:
  #     - {text: "Ann wrote in lieu of calling us.", gives: "Ann did not call us."}
  #     - {text: "Ann had tea in lieu of coffee.", gives: []}
"""


def starter(schema_name: str) -> str:
    """Return an overlay that changes nothing yet, and points editors to the schema beside it."""
    return f"# yaml-language-server: $schema={schema_name}\n{BODY}"
