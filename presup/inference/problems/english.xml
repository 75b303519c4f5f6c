<?xml version="1.0" encoding="UTF-8"?>
<jsem-dataset>
  <comment class="intro">
    presup's own problems, in JSeM's format with FraCaS's headings. Model-written and
    model-labelled: each answer is what a reader would conclude, whatever the engine says.
  </comment>

  <comment class="section">Families</comment>
  <problem jsem_id="1" answer="yes" language="en" phenomena="definite" inference_type="presupposition">
    <p idx="1"><script>The caretaker hasn't oiled the hinges.</script></p>
    <h><script>There is a caretaker.</script></h>
  </problem>
  <problem jsem_id="2" answer="unknown" language="en" phenomena="definite" inference_type="entailment">
    <p idx="1"><script>The village may need a caretaker.</script></p>
    <h><script>There is a caretaker.</script></h>
  </problem>
  <problem jsem_id="3" answer="yes" language="en" phenomena="name" inference_type="presupposition">
    <p idx="1"><script>Has Dr. Okafor seen these scans?</script></p>
    <h><script>There is a person called Dr. Okafor.</script></h>
  </problem>
  <problem jsem_id="4" answer="no" language="en" phenomena="name" inference_type="presupposition">
    <p idx="1"><script>Mrs. Lindqvist may object.</script></p>
    <h><script>There is no person called Mrs. Lindqvist.</script></h>
  </problem>
  <problem jsem_id="5" answer="yes" language="en" phenomena="possessive" inference_type="presupposition">
    <p idx="1"><script>Priya's canoe doesn't leak.</script></p>
    <h><script>Priya has a canoe.</script></h>
  </problem>
  <problem jsem_id="6" answer="no" language="en" phenomena="possessive" inference_type="presupposition">
    <p idx="1"><script>Is Marek's sister a vet?</script></p>
    <h><script>Marek does not have a sister.</script></h>
  </problem>
  <problem jsem_id="7" answer="yes" language="en" phenomena="factive" inference_type="presupposition">
    <p idx="1"><script>The baker doesn't regret that she sold the van.</script></p>
    <h><script>The baker sold the van.</script></h>
  </problem>
  <problem jsem_id="8" answer="no" language="en" phenomena="factive" inference_type="presupposition">
    <p idx="1"><script>Has Omar noticed that the tide turned?</script></p>
    <h><script>The tide did not turn.</script></h>
  </problem>
  <problem jsem_id="9" answer="unknown" language="en" phenomena="factive" inference_type="entailment">
    <p idx="1"><script>Omar suspects that the tide turned.</script></p>
    <h><script>The tide turned.</script></h>
  </problem>
  <problem jsem_id="10" answer="yes" language="en" phenomena="aspectual" inference_type="presupposition">
    <p idx="1"><script>Has Greta stopped keeping bees?</script></p>
    <h><script>Greta used to keep bees.</script></h>
  </problem>
  <problem jsem_id="11" answer="yes" language="en" phenomena="aspectual" inference_type="presupposition">
    <p idx="1"><script>Luis might continue teaching chess.</script></p>
    <h><script>Luis has been teaching chess.</script></h>
  </problem>
  <problem jsem_id="12" answer="unknown" language="en" phenomena="aspectual" inference_type="entailment">
    <p idx="1"><script>Greta stopped to buy honey.</script></p>
    <h><script>Greta used to buy honey.</script></h>
  </problem>
  <problem jsem_id="13" answer="yes" language="en" phenomena="cleft" inference_type="presupposition">
    <p idx="1"><script>It wasn't the cook who hid the ladle.</script></p>
    <h><script>Someone hid the ladle.</script></h>
  </problem>
  <problem jsem_id="14" answer="yes" language="en" phenomena="cleft" inference_type="presupposition">
    <p idx="1"><script>What Nadia dropped wasn't a compass.</script></p>
    <h><script>Nadia dropped something.</script></h>
  </problem>
  <problem jsem_id="15" answer="yes" language="en" phenomena="adverbial" inference_type="presupposition">
    <p idx="1"><script>Did the crowd cheer after the mare cleared the fence?</script></p>
    <h><script>The mare cleared the fence.</script></h>
  </problem>
  <problem jsem_id="16" answer="unknown" language="en" phenomena="adverbial" inference_type="entailment">
    <p idx="1"><script>The crowd will cheer if the mare clears the fence.</script></p>
    <h><script>The mare will clear the fence.</script></h>
  </problem>
  <problem jsem_id="17" answer="yes" language="en" phenomena="quantifier" inference_type="presupposition">
    <p idx="1"><script>Did both lifeboats capsize?</script></p>
    <h><script>There are exactly two lifeboats.</script></h>
  </problem>
  <problem jsem_id="18" answer="no" language="en" phenomena="quantifier" inference_type="presupposition">
    <p idx="1"><script>All three kilns might crack.</script></p>
    <h><script>There are exactly five kilns.</script></h>
  </problem>
  <problem jsem_id="19" answer="yes" language="en" phenomena="focus" inference_type="presupposition">
    <p idx="1"><script>Did only Ines solve the riddle?</script></p>
    <h><script>Ines solved the riddle.</script></h>
  </problem>
  <problem jsem_id="20" answer="no" language="en" phenomena="focus" inference_type="entailment">
    <p idx="1"><script>Only Ines solved the riddle.</script></p>
    <h><script>Pavel solved the riddle.</script></h>
  </problem>
  <problem jsem_id="21" answer="yes" language="en" phenomena="focus" inference_type="presupposition">
    <p idx="1"><script>Pavel might resign too.</script></p>
    <h><script>Someone other than Pavel might resign.</script></h>
  </problem>
  <problem jsem_id="22" answer="yes" language="en" phenomena="iterative" inference_type="presupposition">
    <p idx="1"><script>The geyser didn't erupt again.</script></p>
    <h><script>The geyser erupted before.</script></h>
  </problem>
  <problem jsem_id="23" answer="yes" language="en" phenomena="iterative" inference_type="presupposition">
    <p idx="1"><script>Will the council repaint the bandstand?</script></p>
    <h><script>The bandstand was painted before.</script></h>
  </problem>
  <problem jsem_id="24" answer="no" language="en" phenomena="iterative" inference_type="presupposition">
    <p idx="1"><script>Does Yusuf still drive a tram?</script></p>
    <h><script>Yusuf never drove a tram.</script></h>
  </problem>
  <problem jsem_id="25" answer="yes" language="en" phenomena="change_of_state" inference_type="presupposition">
    <p idx="1"><script>Hana didn't unlock the shed.</script></p>
    <h><script>The shed was locked.</script></h>
  </problem>
  <problem jsem_id="26" answer="yes" language="en" phenomena="change_of_state" inference_type="presupposition">
    <p idx="1"><script>Did the puppy wake up?</script></p>
    <h><script>The puppy was asleep before.</script></h>
  </problem>
  <problem jsem_id="27" answer="yes" language="en" phenomena="implicative" inference_type="presupposition">
    <p idx="1"><script>Felix didn't manage to lift the anvil.</script></p>
    <h><script>Felix tried to lift the anvil.</script></h>
  </problem>
  <problem jsem_id="28" answer="no" language="en" phenomena="implicative" inference_type="entailment">
    <p idx="1"><script>Felix forgot to water the ferns.</script></p>
    <h><script>Felix watered the ferns.</script></h>
  </problem>
  <problem jsem_id="29" answer="yes" language="en" phenomena="implicative" inference_type="presupposition">
    <p idx="1"><script>Did Felix forget to water the ferns?</script></p>
    <h><script>Felix was supposed to water the ferns.</script></h>
  </problem>
  <problem jsem_id="30" answer="yes" language="en" phenomena="question" inference_type="presupposition">
    <p idx="1"><script>Why did the orchestra cancel the tour?</script></p>
    <h><script>The orchestra cancelled the tour.</script></h>
  </problem>
  <problem jsem_id="31" answer="yes" language="en" phenomena="question" inference_type="presupposition">
    <p idx="1"><script>Rosa doesn't know who rang the bell.</script></p>
    <h><script>Someone rang the bell.</script></h>
  </problem>
  <problem jsem_id="32" answer="unknown" language="en" phenomena="question" inference_type="entailment">
    <p idx="1"><script>Did the orchestra cancel the tour?</script></p>
    <h><script>The orchestra cancelled the tour.</script></h>
  </problem>
  <problem jsem_id="33" answer="yes" language="en" phenomena="comparative" inference_type="presupposition">
    <p idx="1"><script>Is Tariq a faster swimmer than Elena?</script></p>
    <h><script>Elena is a swimmer.</script></h>
  </problem>
  <problem jsem_id="34" answer="unknown" language="en" phenomena="comparative" inference_type="entailment">
    <p idx="1"><script>Tariq is taller than Elena.</script></p>
    <h><script>Elena is tall.</script></h>
  </problem>
  <problem jsem_id="35" answer="no" language="en" phenomena="counterfactual" inference_type="presupposition">
    <p idx="1"><script>If Mina had packed a map, she would have found the hut.</script></p>
    <h><script>Mina packed a map.</script></h>
  </problem>
  <problem jsem_id="36" answer="yes" language="en" phenomena="counterfactual" inference_type="presupposition">
    <p idx="1"><script>Mina wishes that she had packed a map.</script></p>
    <h><script>Mina did not pack a map.</script></h>
  </problem>
  <problem jsem_id="37" answer="yes" language="en" phenomena="relative" inference_type="presupposition">
    <p idx="1"><script>Did Bruno, who breeds pigeons, complain?</script></p>
    <h><script>Bruno breeds pigeons.</script></h>
  </problem>
  <problem jsem_id="38" answer="no" language="en" phenomena="relative" inference_type="presupposition">
    <p idx="1"><script>The mayor, who owns a yacht, didn't attend.</script></p>
    <h><script>The mayor does not own a yacht.</script></h>
  </problem>
  <problem jsem_id="39" answer="yes" language="en" phenomena="manner" inference_type="presupposition">
    <p idx="1"><script>Carla didn't fold the flag neatly.</script></p>
    <h><script>Carla folded the flag.</script></h>
  </problem>
  <problem jsem_id="40" answer="unknown" language="en" phenomena="manner" inference_type="entailment">
    <p idx="1"><script>Carla probably folded the flag.</script></p>
    <h><script>Carla folded the flag.</script></h>
  </problem>
  <problem jsem_id="41" answer="yes" language="en" phenomena="contextual" inference_type="presupposition">
    <p idx="1"><script>Did the jury acquit Dmitri?</script></p>
    <h><script>Dmitri was on trial.</script></h>
  </problem>

  <comment class="section">Projection</comment>
  <problem jsem_id="42" answer="yes" language="en" phenomena="projected" inference_type="presupposition">
    <p idx="1"><script>If Sofia's parrot escapes, we will close the windows.</script></p>
    <h><script>Sofia has a parrot.</script></h>
  </problem>
  <problem jsem_id="43" answer="yes" language="en" phenomena="projected" inference_type="presupposition">
    <p idx="1"><script>Perhaps the pilot doesn't realise that the runway is icy.</script></p>
    <h><script>The runway is icy.</script></h>
  </problem>
  <problem jsem_id="44" answer="yes" language="en" phenomena="given" inference_type="presupposition">
    <p idx="1"><script>Anton bought a cello.</script></p>
    <p idx="2"><script>His cello isn't insured.</script></p>
    <h><script>Anton has a cello.</script></h>
  </problem>
  <problem jsem_id="45" answer="yes" language="en" phenomena="given" inference_type="presupposition">
    <p idx="1"><script>The dam leaked in April.</script></p>
    <p idx="2"><script>Engineers patched it.</script></p>
    <p idx="3"><script>Will the dam leak again?</script></p>
    <h><script>The dam leaked.</script></h>
  </problem>
  <problem jsem_id="46" answer="yes" language="en" phenomena="contradicted" inference_type="entailment">
    <p idx="1"><script>Leila never played rugby.</script></p>
    <p idx="2"><script>Has Leila stopped playing rugby?</script></p>
    <h><script>Leila never played rugby.</script></h>
  </problem>
  <problem jsem_id="47" answer="no" language="en" phenomena="contradicted" inference_type="presupposition">
    <p idx="1"><script>The inn has no cellar.</script></p>
    <p idx="2"><script>Is the cellar damp?</script></p>
    <h><script>The inn has a cellar.</script></h>
  </problem>
  <problem jsem_id="48" answer="unknown" language="en" phenomena="filtered" inference_type="presupposition">
    <p idx="1"><script>If Viktor has a niece, his niece will inherit the farm.</script></p>
    <h><script>Viktor has a niece.</script></h>
  </problem>
  <problem jsem_id="49" answer="unknown" language="en" phenomena="filtered" inference_type="presupposition">
    <p idx="1"><script>Either Wanda has no tractor or her tractor is in the barn.</script></p>
    <h><script>Wanda has a tractor.</script></h>
  </problem>
  <problem jsem_id="50" answer="yes" language="en" phenomena="filtered" inference_type="presupposition">
    <p idx="1"><script>If Viktor has a niece, his lawyer will trace her.</script></p>
    <h><script>Viktor has a lawyer.</script></h>
  </problem>
  <problem jsem_id="51" answer="unknown" language="en" phenomena="plugged" inference_type="presupposition">
    <p idx="1"><script>Jonas claims that he has a submarine and that his submarine leaks.</script></p>
    <h><script>Jonas has a submarine.</script></h>
  </problem>
  <problem jsem_id="52" answer="unknown" language="en" phenomena="plugged" inference_type="presupposition">
    <p idx="1"><script>Edith dreamed that she stopped smoking cigars.</script></p>
    <h><script>Edith used to smoke cigars.</script></h>
  </problem>
  <problem jsem_id="53" answer="no" language="en" phenomena="cancelled" inference_type="presupposition">
    <p idx="1"><script>Kofi doesn't know that the ferry sank, because the ferry didn't sink.</script></p>
    <h><script>The ferry sank.</script></h>
  </problem>
  <problem jsem_id="54" answer="no" language="en" phenomena="cancelled" inference_type="presupposition">
    <p idx="1"><script>The sculptor died before she finished the statue.</script></p>
    <h><script>The sculptor finished the statue.</script></h>
  </problem>
  <problem jsem_id="55" answer="unknown" language="en" phenomena="cancelled" inference_type="presupposition">
    <p idx="1"><script>I don't know whether Noor has a bicycle.</script></p>
    <p idx="2"><script>If her bicycle is outside, it will rust.</script></p>
    <h><script>Noor has a bicycle.</script></h>
  </problem>
  <problem jsem_id="56" answer="unknown" language="en" phenomena="bound" inference_type="presupposition">
    <p idx="1"><script>No cadet polished his sword.</script></p>
    <p idx="2"><script>Ivan is a sailor.</script></p>
    <h><script>Ivan has a sword.</script></h>
  </problem>
  <problem jsem_id="57" answer="unknown" language="en" phenomena="bound" inference_type="presupposition">
    <p idx="1"><script>Every farmer who owns a goat feeds his goat.</script></p>
    <h><script>Every farmer owns a goat.</script></h>
  </problem>

  <comment class="section">Neighbouring inferences</comment>
  <problem jsem_id="58" answer="yes" language="en" phenomena="assertion" inference_type="entailment">
    <p idx="1"><script>The glazier replaced a cracked pane on Tuesday.</script></p>
    <h><script>The glazier replaced a pane.</script></h>
  </problem>
  <problem jsem_id="59" answer="no" language="en" phenomena="assertion" inference_type="entailment">
    <p idx="1"><script>Nobody signed the petition.</script></p>
    <h><script>Astrid signed the petition.</script></h>
  </problem>
  <problem jsem_id="60" answer="yes" language="en" phenomena="scalar" inference_type="GCI">
    <p idx="1"><script>Some of the tulips wilted.</script></p>
    <h><script>Not all of the tulips wilted.</script></h>
  </problem>
  <problem jsem_id="61" answer="unknown" language="en" phenomena="scalar" inference_type="entailment">
    <p idx="1"><script>Some of the tulips wilted.</script></p>
    <h><script>All of the tulips wilted.</script></h>
  </problem>
  <problem jsem_id="62" answer="no" language="en" phenomena="scalar" inference_type="GCI">
    <p idx="1"><script>Some of the tulips wilted.</script></p>
    <p idx="2"><script>In fact, all of them wilted.</script></p>
    <h><script>Not all of the tulips wilted.</script></h>
  </problem>
  <problem jsem_id="63" answer="undef" language="en" phenomena="assertion" inference_type="presupposition">
    <p idx="1"><script>Saturn has no mayor.</script></p>
    <h><script>The mayor of Saturn is tall.</script></h>
  </problem>
</jsem-dataset>
