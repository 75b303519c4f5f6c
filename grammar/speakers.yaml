# Who speaks, to whom, and what a description can stand for.
format: 1
tables:
  # A chat role or a speaker's label -> the party that it names.
  speaker_roles: {
    user: user, human: user, customer: user, client: user, caller: user, patient: user,
    assistant: assistant, ai: assistant, bot: assistant, chatbot: assistant, model: assistant,
    agent: assistant, support: assistant, system: system, developer: system, tool: tool,
    function: tool, q: questioner, question: questioner, interviewer: questioner, a: witness,
    answer: witness, witness: witness, the witness: witness, interviewee: witness
  }
  # Whom a party's "you" means. Anyone else's means the last other speaker.
  addressees: {
    user: assistant, assistant: user, system: assistant, tool: user, questioner: witness,
    witness: questioner
  }
  # Noun -> the entity type of the name that it can stand for: "Acme ... the company".
  name_kinds: {
    company: ORG, firm: ORG, corporation: ORG, organisation: ORG, organization: ORG, city: GPE,
    town: GPE
  }

classes:
  # Of the labels in `speaker_roles`, those that as often head a field or a heading.
  field_label: [model, support, system, developer, tool, function, client, patient]
