# Verbs of change, each with the prior state that it takes for granted. The state must hold whether
# the clause is affirmed, negated or questioned; the engine inflects the verb in square brackets.
# The first subgroup whose restrictions hold is used. The restrictions are the only word-sense
# disambiguation, so polysemous verbs list the nouns that they accept and are otherwise silent.
# Verbs whose state holds of nearly anything end with a subgroup that lists only exceptions.
format: 1
classes:
  # Phrases in which a verb of change does not have its usual prior state.
  change_idiom: [fall short, fall flat, fall prey, fall victim, appear as, appear before,
    reunite with,
    appear for, emerge as, die for, die to, retire to, escape with, depart from, walk away from,
    walk away with, run away with, wake up to, lose sight of, have got, "'ve got", "'s got",
    disappear into, stand up for, stand up to, fall in love, fall out of love, fall in with,
    fall out with, fall back on, fall silent, fall pregnant, fall asleep at the wheel, die laughing,
    die hard, die inside, be dying to, be dying for, be killing me, be killing us, kill time,
    kill it, kill two birds, break the silence, break one's word, break new ground, open one's eyes to,
    close one's eyes to, shut one's eyes to, open one's heart, open doors, open fire, close ranks,
    lose face, lose money, lose track, lose count, lose heart, lose it, lose touch, leave * alone, leave * behind,
    leave * be, leave * to, wash one's hands of, clean house, pick up the pace, pick up speed,
    drop * a line, drop the subject, put on airs, buy time, buy it, buy into, sell * short,
    arrive at a conclusion, arrive at a decision, come home to roost, melt away, melt into,
    sit down with, lie down on the job, wake up and smell, explode onto, blow up at, blow up in,
    go away with, appear at, appear in, appear on,
    get there in the end, close one's doors, walk in on, stand up and fight, stand up straight,
    stand up straighter, keep one's eyes closed, break the sound barrier]
  # What one dies of, or bursts with, only in a manner of speaking.
  figurative_cause: [boredom, embarrassment, shame, laughter, curiosity, envy, suspense, tears,
    debt, paperwork, work, pressure, scrutiny, questioning, cross-examination]
  # Verbs of going under, which are often figurative.
  immersion_verb: [drown, sink, bury]

  # What is open when it is in business or in use.
  business_premises_noun: [shop, store, restaurant, cafe, café, diner, bar, pub, tavern, nightclub,
    club, casino, factory, plant, mill, mine, refinery, warehouse, school, college, university,
    campus, hospital, clinic, pharmacy, library, museum, gallery, theater, theatre, cinema, branch,
    bank, office, hotel, motel, resort, airport, terminal, station, park, zoo, gym, pool, stadium,
    prison, camp, shelter, business, company, firm, bakery, bookstore, salon, studio, supermarket,
    mall, outlet, centre, center, facility, building, church, embassy, consulate, lab, laboratory,
    exhibition, beach, canal, railway, road, street, highway, motorway, bridge, tunnel, border,
    runway, lane, port]

  # What exists, rather than goes on, until it ends.
  bond_noun: [marriage, relationship, friendship, partnership, alliance, tradition, custom, ambition]

  # What is in effect until it ends.
  arrangement_noun: [policy, rule, law, ban, limit, restriction, embargo, sanction, curfew, tax,
    subsidy, treaty, agreement, contract, lease, truce, ceasefire, proclamation, decree, coverage,
    insurance, warranty, subscription, membership, monopoly]

  # Verbs that change their object, each with its state before.
  change_of_object:
    words:
      # Repair
      - words: [repair, mend, fix, patch up]
        state: "{object} [be] damaged"
        object: [roof, wall, road, bridge, building, house, fence, net, sail, shoe, sock, coat,
          dress, shirt, trousers, tyre, tire]
      - words: [repair, mend]
        state: "{object} [be] damaged"
        object: [relationship, reputation, tie, image, tissue, ligament, tendon, nerve]
      - words: [fix]
        state: "{object} [be] broken"
        object: [vehicle_noun, light, lamp, radio, television, tv, computer, laptop, phone, engine,
          motor, machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer,
          generator, device, screen, monitor, pump, kettle, torch, flashlight, headlight,
          conditioner, power, electricity, bike, bicycle, clock, watch, toilet, sink, tap, faucet,
          pipe, lock, door, window, gate, chair, boiler, furnace, dishwasher, fridge, refrigerator,
          elevator, toy, brake]
      - words: [repair, mend]
        state: "{object} [be] broken"
        object: [artifact_noun, vehicle_noun]
        not_object: [damage, hole, leak, crack, tear, puncture]
      - words: [correct, rectify]
        state: "{object} [be] wrong"
        object: [spelling, figure, number, date, address, answer, calculation, record, label, entry]
      - words: [solve]
        state: "{object} [be] unsolved"
        object: [problem, puzzle, mystery, case, crime, murder, riddle]
      - words: [resolve, settle]
        state: "{object} [be] unresolved"
        object: [dispute, conflict, issue, disagreement, lawsuit, question, matter]
      # Health and consciousness
      - words: [cure]
        state: "{object} [be] ill"
        object: [person_noun, animal_noun]
      - words: [heal]
        state: "{object} [be] ill"
        object: [person_noun, animal_noun]
      - words: [resuscitate]
        state: "{object} [be] unconscious"
        object: [person_noun, animal_noun]
      - words: [wake, wake up, waken, awaken, awake]
        state: "{object} [be] asleep"
        object: [person_noun, animal_noun]
      - words: [knock out]
        state: "{object} [be] conscious"
        object: [guard, victim, attacker, burglar, robber]
      - words: [anaesthetise, anaesthetize, anesthetize]
        state: "{object} [be] conscious"
        object: [person_noun, animal_noun]
        strength: 0.6
      - words: [sober up]
        state: "{object} [be] drunk"
        object: [person_noun]
      - words: [calm, calm down, pacify]
        state: "{object} [be] agitated"
        object: [person_noun, animal_noun]
      - words: [placate, appease, mollify]
        state: "{object} [be] displeased"
        object: [person_noun]
      - words: [console, cheer up]
        state: "{object} [be] unhappy"
        object: [person_noun]
      # Killing
      - words: [kill, murder, assassinate, slay, execute, behead, decapitate, guillotine, lynch,
          massacre, slaughter]
        state: "{object} [be] alive"
        object: [person_noun, animal_noun]
      - words: [drown, strangle, suffocate, asphyxiate, crucify, euthanise, euthanize, exterminate,
          gun down]
        state: "{object} [be] alive"
        object: [person_noun, animal_noun]
      - words: [kill]
        state: "{object} [be] alive"
        object: [plant, tree, weed, bacterium, bacteria, cell]
      # Destruction
      - words: [demolish, raze, bulldoze, tear down, knock down, pull down, burn down]
        state: "{object} [be] standing"
        object: [building, house, wall, tower, church, temple, bridge, barn, shed, statue, fence,
          factory, school, hotel, stadium, castle, cottage, monument]
      - words: [fell, cut down, chop down, uproot]
        state: "{object} [be] standing"
        object: [tree, oak, pine, elm, palm, forest]
      - words: [destroy, obliterate, annihilate, wipe out]
        state: "{object} [exist]"
        object: [artifact_noun, vehicle_noun, building, house, city, town, village, forest,
          evidence, habitat]
        strength: 0.6
      - words: [break, smash, shatter, crack]
        state: "{object} [be] intact"
        object: [window, glass, vase, plate, cup, mug, bottle, mirror, bowl, jar, dish, windshield,
          windscreen, screen, pot, lamp, chair, toy, egg]
      - words: [break, fracture]
        state: "{object} [be] intact"
        object: [arm, leg, wrist, ankle, bone, rib, finger, toe, hip, jaw, collarbone, skull]
        strength: 0.5
      - words: [shred, tear up, rip up]
        state: "{object} [be] intact"
        object: [letter, paper, document, photo, photograph, ticket, note, page, card]
      - words: [burst, puncture, rupture]
        state: "{object} [be] intact"
        object: [balloon, tyre, tire, pipe, tank, lung, eardrum]
      - words: [wreck]
        state: "{object} [be] intact"
        object: [vehicle_noun]
      - words: [sink, scuttle]
        state: "{object} [be] afloat"
        object: [ship, boat, vessel, ferry, yacht, tanker, warship, battleship, destroyer]
      - words: [capsize, overturn, upend, knock over, tip over, topple]
        state: "{object} [be] upright"
        object: [boat, canoe, kayak, table, chair, vase, glass, bottle, lamp, statue, bucket]
      - words: [shoot down]
        state: "{object} [be] in the air"
        object: [plane, aircraft, airplane, aeroplane, jet, helicopter, drone, missile, airliner]
      - words: [delete, erase]
        state: "{object} [exist]"
        object: [file, email, message, account, photo, record, recording, post, tweet, comment,
          folder, data]
      - words: [abolish, eradicate]
        state: "{object} [exist]"
      - words: [disband, dissolve, liquidate]
        state: "{object} [exist]"
        object: [organisation_noun, army, navy, military, club, team, band, choir, union, party,
          committee, board, company, firm, organisation, organization, society, association, church,
          alliance, coalition, league, faculty, staff, cabinet, gang, parliament]
      # Cleaning
      - words: [clean, wash, scrub, mop, launder]
        state: "{object} [be] dirty"
        object: [artifact_noun, vehicle_noun, body_part_noun, room, kitchen, bathroom, house, floor,
          clothes]
        not_object: [money, cash, fund]
        strength: 0.6
      - words: [clean up]
        state: "{object} [be] dirty"
        object: [room, kitchen, bathroom, house, beach, river, street, park]
      - words: [tidy, tidy up, declutter]
        state: "{object} [be] untidy"
        object: [artifact_noun, place_noun]
      - words: [decontaminate]
        state: "{object} [be] contaminated"
      - words: [purify]
        state: "{object} [be] impure"
        object: [substance_noun]
      - words: [dirty, soil]
        state: "{object} [be] clean"
        object: [artifact_noun, vehicle_noun]
      - words: [unclog, unblock]
        state: "{object} [be] blocked"
      # Opening and closing
      - words: [open, open up]
        state: "{object} [be] closed"
        object: [door, window, gate, lid, drawer, curtain, blind, shutter, hatch, valve, cupboard,
          cabinet, closet, wardrobe, fridge, refrigerator, box, suitcase, briefcase, trunk, jar,
          umbrella, eye, mouth, bottle, envelope, book, bag, purse, wallet]
      - words: [close, shut]
        state: "{object} [be] open"
        object: [door, window, gate, lid, drawer, curtain, blind, shutter, hatch, valve, cupboard,
          cabinet, closet, wardrobe, fridge, refrigerator, box, suitcase, briefcase, trunk, jar,
          umbrella, eye, mouth, book]
      - words: [slam]
        state: "{object} [be] open"
        object: [door, gate, window, lid, drawer]
      - words: [close, close down, shut, shut down, shutter]
        state: "{object} [be] open"
        object: [business_premises_noun]
      - words: [close off, seal off]
        state: "{object} [be] open"
        object: [road, street, highway, motorway, bridge, tunnel, border, runway, lane, port,
          entrance, exit]
      - words: [close]
        state: "{object} [be] open"
        object: [account, tab, browser]
      - words: [open, open up]
        state: "{object} [not be] open"
        object: [business_premises_noun, account]
      - words: [open, open up]
        state: "{object} [be] closed"
        object: [artifact_noun, safe, can, tin, present, gift, pack, vault, mail]
        not_object: [contract, lease, article, essay, novel, report, account]
      # Fastening
      - words: [lock]
        state: "{object} [be] unlocked"
        object: [door, gate, window, car, house, safe, drawer, cabinet, room, bike, bicycle]
      - words: [unlock]
        state: "{object} [be] locked"
        object: [artifact_noun, vehicle_noun, door, window, gate, lid, drawer, curtain, blind,
          shutter, hatch, valve, cupboard, cabinet, closet, wardrobe, fridge, refrigerator, box,
          suitcase, briefcase, trunk, jar, umbrella, eye, mouth, house, room, office, account]
        not_object: [achievement]
      - words: [fasten, buckle]
        state: "{object} [be] unfastened"
        object: [belt, seatbelt, strap, coat, jacket, helmet]
      - words: [button, button up]
        state: "{object} [be] unbuttoned"
        object: [coat, jacket, shirt, blouse, cardigan]
      - words: [zip, zip up]
        state: "{object} [be] unzipped"
        object: [coat, jacket, bag, dress, tent, suitcase]
      - words: [tie]
        state: "{object} [be] untied"
        object: [shoe, shoelace, lace]
      - words: [seal]
        state: "{object} [be] unsealed"
        object: [envelope, jar, box, container, package]
      - words: [tighten]
        state: "{object} [be] loose"
        object: [screw, bolt, nut, lid, strap, rope, knot]
      - words: [loosen, slacken]
        state: "{object} [be] tight"
        object: [screw, bolt, nut, lid, strap, rope, knot, collar]
      - words: [undo]
        state: "{object} [be] fastened"
        object: [button, belt, seatbelt, strap, zip, zipper, buckle, clasp]
      # Reversatives
      - words: [unfasten, unclasp, unclip, unhook]
        state: "{object} [be] fastened"
      - words: [untie]
        state: "{object} [be] tied"
      - words: [unbind]
        state: "{object} [be] bound"
      - words: [unbutton]
        state: "{object} [be] buttoned"
      - words: [unbuckle]
        state: "{object} [be] buckled"
      - words: [unzip]
        state: "{object} [be] zipped"
      - words: [unlace]
        state: "{object} [be] laced"
      - words: [unlatch]
        state: "{object} [be] latched"
      - words: [unbolt]
        state: "{object} [be] bolted"
      - words: [unbar]
        state: "{object} [be] barred"
      - words: [unchain]
        state: "{object} [be] chained"
      - words: [unshackle]
        state: "{object} [be] shackled"
        object: [person_noun, animal_noun]
      - words: [unstrap]
        state: "{object} [be] strapped in"
        object: [person_noun]
      - words: [unpin]
        state: "{object} [be] pinned"
      - words: [unseal]
        state: "{object} [be] sealed"
      - words: [uncork]
        state: "{object} [be] corked"
        object: [bottle, wine, champagne, flask]
      - words: [unwrap]
        state: "{object} [be] wrapped"
      - words: [unpack]
        state: "{object} [be] packed"
        object: [artifact_noun]
        not_object: [argument, sentence]
      - words: [unbox]
        state: "{object} [be] in a box"
      - words: [unfold]
        state: "{object} [be] folded"
        object: [artifact_noun]
      - words: [unroll]
        state: "{object} [be] rolled up"
      - words: [unfurl]
        state: "{object} [be] furled"
        object: [flag, banner, sail, umbrella]
      - words: [uncoil]
        state: "{object} [be] coiled"
      - words: [untangle, disentangle]
        state: "{object} [be] tangled"
        object: [artifact_noun, hair]
      - words: [unscramble]
        state: "{object} [be] scrambled"
      - words: [uncross]
        state: "{object} [be] crossed"
      - words: [unclench]
        state: "{object} [be] clenched"
      - words: [unplug]
        state: "{object} [be] plugged in"
        not_object: [drain, toilet, sink, ear]
      - words: [unload]
        state: "{object} [be] loaded"
        object: [vehicle_noun, gun, rifle, pistol, dishwasher]
      - words: [unsaddle]
        state: "{object} [be] saddled"
        object: [animal_noun]
      - words: [unhitch]
        state: "{object} [be] hitched"
      - words: [uncouple, decouple]
        state: "{object} [be] coupled"
        object: [vehicle_noun]
      - words: [unmoor]
        state: "{object} [be] moored"
        object: [vehicle_noun]
      - words: [unsheathe]
        state: "{object} [be] sheathed"
      - words: [unmute]
        state: "{object} [be] muted"
      - words: [unfreeze]
        state: "{object} [be] frozen"
      - words: [unban]
        state: "{object} [be] banned"
      - words: [unhide]
        state: "{object} [be] hidden"
      - words: [uninstall]
        state: "{object} [be] installed"
      - words: [unmount]
        state: "{object} [be] mounted"
      - words: [unfollow]
        state: "{subject} [be] following {object}"
      - words: [unfriend]
        state: "{subject} [be] friends with {object}"
      - words: [unlearn]
        state: "{subject} [know] {object}"
      - words: [uncover]
        state: "{object} [be] covered"
        object: [body_part_noun, pot, pan, dish]
      - words: [uncover, unearth]
        state: "{object} [be] hidden"
        object: [plot, evidence, truth, secret, fraud, conspiracy, scheme]
      - words: [unearth, dig up, exhume, disinter]
        state: "{object} [be] buried"
        object: [body, corpse, remains, bone, skeleton, coffin, treasure, fossil]
      - words: [undress, disrobe]
        state: "{object} [be] dressed"
        object: [person_noun]
      - words: [disarm]
        state: "{object} [be] armed"
        object: [bomb, missile, alarm, gunman, robber, attacker, militia, rebel, soldier, guard,
          suspect]
      - words: [defuse]
        state: "{object} [be] live"
        object: [bomb, mine, explosive]
      - words: [disconnect]
        state: "{object} [be] connected"
        object: [artifact_noun, light, lamp, radio, television, tv, computer, laptop, phone, engine,
          motor, machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer,
          generator, device, screen, monitor, pump, kettle, torch, flashlight, headlight,
          conditioner, power, electricity, water, gas, internet]
      - words: [detach]
        state: "{object} [be] attached"
        object: [artifact_noun]
      - words: [disassemble, dismantle, take apart]
        state: "{object} [be] in one piece"
        object: [artifact_noun, vehicle_noun]
      - words: [disengage]
        state: "{object} [be] engaged"
        object: [clutch, brake, autopilot, gear, lock]
      - words: [deflate]
        state: "{object} [be] inflated"
        object: [balloon, tyre, tire, ball, mattress, raft]
      - words: [inflate]
        state: "{object} [not be] inflated"
        object: [balloon, mattress, raft]
      - words: [decode]
        state: "{object} [be] encoded"
        object: [message, signal, file, string, data, text]
      - words: [decrypt]
        state: "{object} [be] encrypted"
      - words: [encrypt]
        state: "{object} [be] unencrypted"
      - words: [decompress, uncompress]
        state: "{object} [be] compressed"
        object: [file, archive, data, image]
      - words: [declassify]
        state: "{object} [be] classified"
      - words: [deregulate]
        state: "{object} [be] regulated"
      - words: [demilitarise, demilitarize]
        state: "{object} [have] a military presence"
      - words: [desegregate]
        state: "{object} [be] segregated"
      - words: [decolonise, decolonize]
        state: "{object} [be] a colony"
        object: [place_noun]
      - words: [demobilise, demobilize]
        state: "{object} [be] in military service"
        object: [person_noun]
      - words: [decommission]
        state: "{object} [be] in service"
      - words: [delist]
        state: "{object} [be] listed"
      - words: [deregister, unregister]
        state: "{object} [be] registered"
      - words: [decertify]
        state: "{object} [be] certified"
      - words: [deselect]
        state: "{object} [be] selected"
      - words: [destabilise, destabilize]
        state: "{object} [be] stable"
        strength: 0.5
      - words: [stabilise, stabilize]
        state: "{object} [be] unstable"
      - words: [demystify]
        state: "{object} [be] mysterious"
      - words: [depressurise, depressurize]
        state: "{object} [be] under pressure"
      - words: [deforest]
        state: "{object} [be] forested"
      - words: [depopulate]
        state: "{object} [be] populated"
      # Temperature, moisture and shape
      - words: [freeze]
        state: "{object} [not be] frozen"
        object: [substance_noun, food, meat, fish, vegetable, leftovers, embryo, asset, account,
          fund]
      - words: [thaw, thaw out, defrost]
        state: "{object} [be] frozen"
        object: [substance_noun, animal_noun, food, meat, chicken, turkey, fish, embryo, pipe,
          ground]
      - words: [melt, melt down, liquefy]
        state: "{object} [be] solid"
        object: [ice, snow, butter, chocolate, wax, metal, gold, silver, cheese, sugar, plastic,
          iron, lead]
      - words: [warm, warm up, heat up]
        state: "{object} [not be] warm"
        object: [substance_noun, dinner, room, house, hand, foot]
        strength: 0.6
      - words: [cool, cool down]
        state: "{object} [be] warm"
        object: [substance_noun, room, house, engine]
        strength: 0.6
      - words: [dry, dry off, dry out]
        state: "{object} [be] wet"
        object: [artifact_noun, body_part_noun, clothes, hair]
      - words: [wet, moisten, dampen]
        state: "{object} [be] dry"
        object: [cloth, towel, sponge, lip, hair, soil, brush]
      - words: [sharpen]
        state: "{object} [be] blunt"
        object: [knife, pencil, blade, axe, scissors, saw, chisel, sword]
      - words: [blunt]
        state: "{object} [be] sharp"
        object: [knife, blade, axe, scissors, sword]
      - words: [straighten]
        state: "{object} [not be] straight"
        object: [tie, hair, tooth, picture, wire, leg, back]
      - words: [bend]
        state: "{object} [be] straight"
        object: [wire, rod, pipe, spoon, knee, elbow]
      - words: [fold, fold up]
        state: "{object} [not be] folded"
        object: [paper, letter, map, towel, sheet, blanket, napkin, laundry]
      # Filling and emptying
      - words: [fill, fill up]
        state: "{object} [not be] full"
        object: [glass, cup, mug, bottle, bucket, tank, jar, jug, bowl, kettle, bath, bathtub, tub,
          barrel, basket, bag, box, bin, pot, sink, pool, container]
      - words: [fill]
        state: "{object} [be] vacant"
        object: [job, post, position]
      - words: [empty, empty out]
        state: "{object} [not be] empty"
        object: [glass, cup, mug, bottle, bucket, tank, jar, jug, bowl, kettle, bath, bathtub, tub,
          barrel, basket, bag, box, bin, pot, sink, pool, container, pocket, drawer, dishwasher,
          ashtray, account]
      - words: [drain]
        state: "{object} [not be] empty"
        object: [tank, pool, bath, bathtub, pond, lake, reservoir, glass, battery]
      - words: [evacuate]
        state: "{object} [be] occupied"
        object: [room, house, building, office, kitchen, bedroom, bathroom, hall, apartment,
          classroom, hospital, prison, jail, city, town, village, country, garden, park, shop,
          store, restaurant, hotel, area, school, airport, station]
      # Switching on and off
      - words: [turn on, switch on, power on, power up]
        state: "{object} [be] off"
        object: [light, lamp, radio, television, tv, computer, laptop, phone, engine, motor,
          machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer, generator,
          device, screen, monitor, pump, kettle, torch, flashlight, headlight, conditioner, power,
          electricity, tap, faucet]
      - words: [turn off, switch off, shut off, power off, power down]
        state: "{object} [be] on"
        object: [light, lamp, radio, television, tv, computer, laptop, phone, engine, motor,
          machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer, generator,
          device, screen, monitor, pump, kettle, torch, flashlight, headlight, conditioner, power,
          electricity, tap, faucet, water, gas, music]
      - words: [shut down]
        state: "{object} [be] running"
        object: [computer, laptop, engine, machine, reactor, server, system, generator]
      - words: [start, start up]
        state: "{object} [not be] running"
        object: [engine, motor, generator]
      - words: [activate]
        state: "{object} [be] inactive"
      - words: [deactivate, inactivate]
        state: "{object} [be] active"
      - words: [disable]
        state: "{object} [be] enabled"
        object: [feature, option, setting, notification, cookie, plugin, extension, account]
      - words: [enable]
        state: "{object} [be] disabled"
        object: [feature, option, setting, notification, cookie, plugin, extension]
        strength: 0.6
      - words: [light, ignite]
        state: "{object} [be] unlit"
        object: [candle, cigarette, cigar, lamp, lantern, torch, stove, fuse]
      - words: [extinguish, put out, douse, blow out, snuff out, stub out]
        state: "{object} [be] burning"
        object: [fire, flame, blaze, candle, cigarette, cigar, wildfire]
      # Employment and office
      - words: [hire, recruit]
        state: "{object} [not work] for {subject}"
        object: [person_noun]
        strength: 0.6
      - words: [fire, sack, lay off]
        state: "{object} [be] employed"
        object: [person_noun]
      - words: [dismiss]
        state: "{object} [be] employed"
        object: [employee, worker, manager, teacher, coach, staff, director, officer, minister]
      - words: [depose, overthrow, dethrone, oust, topple]
        state: "{object} [be] in power"
        object: [person_noun, government, regime, monarchy, dictatorship, junta]
      - words: [unseat]
        state: "{object} [be] in office"
        object: [incumbent, senator, president, mayor, governor, congressman]
      - words: [defrock]
        state: "{object} [be] a member of the clergy"
      - words: [disbar]
        state: "{object} [be] a lawyer"
      - words: [excommunicate]
        state: "{object} [be] a member of the church"
      - words: [quit, resign]
        state: "{subject} [have] {object}"
        object: [job, post, position]
      - words: [leave]
        state: "{subject} [have] {object}"
        object: [job]
      - words: [relinquish, surrender, forfeit, cede, give up]
        state: "{subject} [have] {object}"
        object: [job, post, position, control, power, right, title, seat, territory, land, passport,
          weapon, citizenship, custody]
      - words: [renounce]
        state: "{subject} [have] {object}"
        object: [citizenship, nationality, title]
      - words: [get, land, find, obtain, secure]
        state: "{subject} [not have] {object}"
        object: [job, internship, apprenticeship, scholarship]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.6
      # Marriage
      - words: [marry, wed]
        state: "{subject} [not be] married to {object}"
        object: [person_noun]
        not_subject: [priest, vicar, minister, rabbi, pastor, judge, registrar]
      - words: [divorce]
        state: "{subject} [be] married to {object}"
        object: [person_noun]
      - words: [dump, jilt]
        state: "{subject} [be] in a relationship with {object}"
        object: [boyfriend, girlfriend, fiance, fiancee, lover]
      # Custody and rescue
      - words: [capture, conquer, seize, overrun]
        state: "{subject} [not hold] {object}"
        object: [place_noun, fort, fortress, territory, colony, stronghold, ship]
      - words: [arrest, apprehend, capture, detain, kidnap, abduct, enslave]
        state: "{object} [be] free"
        object: [person_noun, they]
        not_object: [slave, prisoner, inmate]
      - words: [capture, trap, cage]
        state: "{object} [be] free"
        object: [animal_noun]
      - words: [imprison, jail, incarcerate]
        state: "{object} [not be] in prison"
        object: [person_noun]
      - words: [release]
        state: "{object} [be] in captivity"
        object: [hostage, captive, animal_noun]
      - words: [release, parole]
        state: "{object} [be] in custody"
        object: [prisoner, inmate, detainee, suspect, convict]
      - words: [free, liberate, emancipate, set free]
        state: "{object} [not be] free"
        object: [person_noun, animal_noun]
      - words: [liberate]
        state: "{object} [be] occupied"
        object: [place_noun]
      - words: [rescue]
        state: "{object} [be] in danger"
        object: [person_noun, animal_noun]
      - words: [discharge]
        state: "{object} [be] in the hospital"
        object: [patient]
      - words: [deport]
        state: "{object} [be] in the country"
        object: [person_noun]
      - words: [acquit]
        state: "{object} [be] on trial"
        object: [person_noun]
      - words: [exonerate]
        state: "{object} [be] under suspicion"
        object: [person_noun]
      # Possession
      - words: [buy, purchase]
        state: "{subject} [not own] {object}"
        object: [vehicle_noun, organisation_noun, house, apartment, flat, building, land, farm,
          property, painting, horse]
      - words: [take over]
        state: "{subject} [not control] {object}"
        object: [organisation_noun, place_noun, business, project, operation]
      - words: [acquire]
        state: "{subject} [not own] {object}"
        object: [company, firm, startup, subsidiary, rival, competitor]
      - words: [inherit]
        state: "{subject} [not own] {object}"
        object: [vehicle_noun, house, farm, estate, property, land, business, fortune, painting]
      - words: [sell, sell off, auction, auction off, pawn]
        state: "{subject} [own] {object}"
        object: [house, apartment, flat, farm, land, property, estate, business, company, stake,
          share, subsidiary, car, ring, painting]
        subject: [person_noun]
        not_subject: [agent, realtor, dealer, broker, auctioneer, salesman, saleswoman, salesperson]
        strength: 0.6
      - words: [donate, bequeath, give away, throw away, throw out, discard]
        state: "{subject} [have] {object}"
        object: [artifact_noun, vehicle_noun, money, fortune]
        not_object: [game]
      - words: [lose]
        state: "{subject} [have] {object}"
        object: [artifact_noun, vehicle_noun, job, post, position, money, fortune, home, house,
          licence, license, passport, key, wallet, seat, majority, title, hair, tooth, sight,
          hearing, memory, citizenship, custody]
        not_object: [game, match, ball, toss, plot, thread]
      - words: [misplace, mislay]
        state: "{subject} [have] {object}"
        object: [artifact_noun]
      - words: [drop]
        state: "{subject} [be] holding {object}"
        object: [artifact_noun, glass, coin, stone, rock, stick, paper, receiver, reins, grocery]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        not_object: [ball, bomb, missile, rocket, note, letter, card, email, video, report,
          contract, lease, subpoena, article, leaflet, mask, curtain]
      - words: [take off]
        state: "{subject} [be] wearing {object}"
        object: [coat, jacket, hat, cap, shoe, boot, shirt, sweater, glove, sock, dress, glasses,
          helmet, mask, ring, scarf, clothes]
      - words: [put on, don]
        state: "{subject} [not be] wearing {object}"
        object: [coat, jacket, hat, cap, shoe, boot, shirt, sweater, glove, sock, dress, glasses,
          helmet, mask, scarf, uniform]
      - words: [pay off]
        state: "{subject} [have] {object}"
        object: [debt, loan, mortgage]
      - words: [privatise, privatize, denationalise, denationalize]
        state: "{object} [be] publicly owned"
      - words: [nationalise, nationalize]
        state: "{object} [be] privately owned"
      - words: [annex]
        state: "{object} [not be] part of {subject}"
        object: [place_noun]
      - words: [lose]
        state: "{subject} [have] {object}"
        object: [animal_noun, substance_noun, control, power, consciousness, balance, faith, hope,
          confidence, trust, interest, patience, respect, support, ability, right, freedom,
          independence, voice, vision, eyesight, appetite, sense, strength, energy, access, contact,
          influence, status, credibility, reputation, lead, advantage, chance, opportunity, funding,
          income, savings, saving, pension, insurance, business, farm, land, property, territory,
          luggage, glasses, possession, belongings, everything, data, signal, electricity, momentum,
          grip, composure, courage, enthusiasm, arm, leg, limb, eye, finger, hand, foot, friend,
          ally, customer, client, member, mother, father, parent, son, daughter, child, baby,
          brother, sister, husband, wife, family]
        not_object: [ground, blood, water, air, steam]
      - words: [find, locate]
        state: "{object} [be] missing"
        object: [key, wallet, purse, passport, glasses, luggage, ring, earring, wreckage, wreck]
        strength: 0.5
      - words: [obtain, acquire, gain]
        state: "{subject} [not have] {object}"
        object: [artifact_noun, access, control, independence, citizenship, permission, approval,
          custody, power, freedom, entry, recognition, reputation, degree, land, property, stake,
          majority]
        strength: 0.6
      - words: [pick up]
        state: "{subject} [not be] holding {object}"
        object: [artifact_noun, glass, stone, rock, stick, receiver]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.6
      - words: [put down, set down, lay down]
        state: "{subject} [be] holding {object}"
        object: [artifact_noun, glass, receiver, paper]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
      - words: [hand over, turn over, hand in]
        state: "{subject} [have] {object}"
        object: [key, weapon, gun, money, cash, passport, document, wallet, phone, evidence,
          control, power]
      - words: [remove]
        state: "{subject} [be] wearing {object}"
        object: [coat, jacket, hat, cap, shoe, boot, shirt, sweater, glove, sock, glasses, helmet,
          scarf]
        subject: [person_noun]
        strength: 0.6
      # Leaving, entering and joining
      - words: [leave, quit]
        state: "{subject} [be] a member of {object}"
        object: [club, team, band, choir, union, committee, board, organisation, organization,
          society, association, alliance, coalition, league, cabinet, gang]
        subject: [person_noun, organisation_noun, place_noun]
      - words: [leave, quit]
        state: "{subject} [be] in {object}"
        object: [army, navy, military]
      - words: [leave]
        state: "{subject} [be] at {object}"
        object: [party, meeting, company, firm, school, university, college, work, table, scene,
          conference, wedding, funeral, reception, concert, ceremony, dinner]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
      - words: [leave, exit, vacate, flee, depart]
        state: "{subject} [be] at {object}"
        object: [place_noun, scene, premises]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop, flight]
        not_object: [space, way, trail, path]
      - words: [escape]
        state: "{subject} [be] in {object}"
        object: [building, house, room, cage, cell, country, city]
      - words: [enter]
        state: "{subject} [not be] in {object}"
        object: [enclosing_place_noun, vehicle_noun, shop, store, restaurant, bar, pub, hotel,
          church, hospital, library, museum, school, station, home, bank, stadium, harbour, harbor,
          port, camp, water, premises, compound, airspace, race, contest, competition, tournament,
          war, politics, profession, parliament, army, navy, workforce, industry, business,
          bloodstream, atmosphere, orbit]
      - words: [enter]
        state: "{subject} [not be] in {object}"
        object: [place_noun]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        not_object: [address, location, destination, place, path]
      - words: [join]
        state: "{subject} [not be] a member of {object}"
        object: [organisation_noun, army, navy, military, club, team, band, choir, union, party,
          committee, board, company, firm, organisation, organization, society, association, church,
          alliance, coalition, league, faculty, staff, cabinet, gang]
      - words: [board]
        state: "{subject} [not be] on {object}"
        object: [plane, train, bus, ship, boat, ferry, flight, aircraft]
      - words: [disembark]
        state: "{subject} [be] on {object}"
        object: [plane, train, bus, ship, boat, ferry, aircraft]
      - words: [reach]
        state: "{subject} [not be] at {object}"
        object: [summit, shore, coast, destination, city, town, village, station, harbour, harbor,
          airport, border]
        subject: [person_noun, animal_noun, vehicle_noun]
      - words: [leave]
        state: "{subject} [be] in {object}"
        object: [office, politic, politics, government, parliament, profession, industry, business,
          field, academia, journalism, teaching, medicine, race, power, custody, orbit, bed]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
      - words: [leave]
        state: "{subject} [be] with {object}"
        object: [organisation_noun]
        subject: [person_noun]
      - words: [leave, abandon, desert]
        state: "{subject} [be] with {object}"
        object: [person_noun, family]
        subject: [person_noun]
        not_object: [heir, widow, survivor, successor, orphan, reader, viewer]
        strength: 0.6
      - words: [leave]
        state: "{subject} [be] on {object}"
        object: [stage, pitch, ship, train, plane, bus, ground, planet, earth]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
      - words: [join]
        state: "{subject} [not be] with {object}"
        object: [person_noun]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.6
      - words: [join]
        state: "{subject} [not be] in {object}"
        object: [race, war, fight, protest, strike, conversation, discussion, campaign, movement,
          queue, crowd, search, meeting, cast, project, program, programme]
      - words: [reach]
        state: "{subject} [not be] at {object}"
        object: [place_noun, top, bottom, door, gate]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        not_object: [place, world, field, area, market, path, territory, zone]
      - words: [invade]
        state: "{subject} [not be] in {object}"
        object: [place_noun]
        subject: [organisation_noun, place_noun, troop, force, soldier]
        strength: 0.6
      # Law and plans
      - words: [cancel, call off, postpone]
        state: "{object} [be] planned"
        object: [event_noun, meeting, flight, trip, concert, wedding, match, game, appointment,
          visit, election, show]
      - words: [cancel, terminate, annul, void]
        state: "{object} [be] in effect"
        object: [contract, agreement, subscription, lease, membership, treaty, marriage]
      - words: [repeal, abrogate, rescind]
        state: "{object} [be] in force"
        not_object: [offer, invitation]
      - words: [lift, revoke, strike down, overturn, waive, suspend]
        state: "{object} [be] in force"
        object: [law, act, statute, ban, rule, regulation, amendment, ordinance, decree,
          legislation, tax, tariff, sanction, embargo, restriction, curfew]
      - words: [revoke, invalidate]
        state: "{object} [be] valid"
        object: [licence, license, permit, visa, passport, certificate, patent]
      - words: [enact]
        state: "{object} [not be] in force"
        object: [law, act, statute, ban, rule, regulation, amendment, ordinance, decree,
          legislation, tax, tariff, sanction, embargo, restriction, curfew]
      - words: [legalise, legalize, decriminalise, decriminalize]
        state: "{object} [be] illegal"
      - words: [outlaw, criminalise, criminalize]
        state: "{object} [be] legal"
      - words: [ban]
        state: "{object} [be] allowed"
        not_object: [person_noun]
        strength: 0.6
      - words: [discontinue, phase out]
        state: "{object} [be] available"
        object: [artifact_noun, vehicle_noun, product, model, service]
      - words: [halt, abort, interrupt]
        state: "{object} [be] under way"
        object: [production, construction, operation, process, meeting, trial, game, match,
          performance]
      # Knowledge
      - words: [reveal, disclose, divulge]
        state: "{object} [be] secret"
        object: [identity, whereabouts, password, name, location]
        strength: 0.6
      - words: [publish]
        state: "{object} [be] unpublished"
        object: [book, novel, paper, article, report, poem, memoir, manuscript]
        strength: 0.5
      # Contests
      - words: [win, lose]
        state: "{subject} [be] competing in {object}"
        object: [race, contest, competition, tournament, championship, election, match, game, final,
          marathon]
      - words: [win, lose]
        state: "{subject} [be] fighting in {object}"
        object: [war, battle]
      - words: [win, lose]
        state: "{subject} [be] involved in {object}"
        object: [argument, debate, lawsuit, case, fight]
      - words: [win]
        state: "{subject} [be] in the running for {object}"
        object: [prize, award, medal, trophy, cup, title, nomination, oscar, grammy, emmy]
      - words: [win]
        state: "{subject} [not have] {object}"
        object: [contract, seat, scholarship,
          grant, majority, approval, support, backing, right, custody, freedom, independence,
          respect, trust, money]
      # General senses
      - words: [fix]
        state: "{object} [be] broken"
        object: [artifact_noun, it, they, this, that]
        not_object: [date, contract, ticket, report, drawing, picture, label, stamp, letter, ball]
      - words: [fix]
        state: "{object} [exist]"
        object: [problem, bug, leak, error, mistake, flaw, issue, fault, glitch]
        strength: 0.6
      - words: [repair, mend]
        state: "{object} [be] damaged"
        not_object: [damage, hole, leak, crack, tear, puncture, way, harm, rift, breach, defect,
          fault, error]
      - words: [open, unseal]
        state: "{object} [be] closed"
        object: [it, they]
        strength: 0.6
      - words: [close, shut]
        state: "{object} [be] open"
        object: [artifact_noun, it, they, safe, case, investigation, inquiry]
        not_object: [contract, lease, letter, article, essay, novel]
      - words: [lock]
        state: "{object} [be] unlocked"
        object: [artifact_noun, vehicle_noun, it]
      - words: [unlock]
        state: "{object} [be] locked"
        object: [it, they, safe, shed, garage, barn, shop, flat, apartment, building]
      - words: [turn on, switch on]
        state: "{object} [be] off"
        object: [artifact_noun, it]
      - words: [turn off, switch off, shut off]
        state: "{object} [be] on"
        object: [artifact_noun, vehicle_noun, it]
      - words: [break, smash, shatter]
        state: "{object} [be] intact"
        object: [artifact_noun, it, nose, neck, tooth, branch, seal]
        not_object: [contract, lease, record, bill, note, report, mold, mould]
        strength: 0.6
      - words: [destroy, obliterate, annihilate, wipe out]
        state: "{object} [be] intact"
        not_object: [person_noun, time_noun, abstract_noun, event_noun, body_part_noun, myself,
          himself, herself]
        strength: 0.6
      - words: [demolish, raze, bulldoze, tear down, burn down]
        state: "{object} [be] standing"
        not_object: [person_noun, organisation_noun, abstract_noun, event_noun, time_noun,
          measure_noun, substance_noun, record, barrier, stereotype, cake, pizza, sandwich, meal]
      - words: [delete, erase]
        state: "{object} [exist]"
        not_object: [person_noun, time_noun, deficit, lead, gain, loss]
        strength: 0.6
      - words: [clean]
        state: "{object} [be] dirty"
        not_object: [person_noun, organisation_noun, abstract_noun, event_noun, time_noun,
          measure_noun, money, cash, fund, clock, fish]
        strength: 0.6
      - words: [wash]
        state: "{object} [be] dirty"
        object: [it, they, dish, laundry]
        subject: [person_noun]
        strength: 0.6
      - words: [melt, melt down]
        state: "{object} [be] solid"
        object: [substance_noun, artifact_noun, it, glacier]
      - words: [thaw, thaw out, defrost]
        state: "{object} [be] frozen"
        not_object: [person_noun, abstract_noun, event_noun, time_noun, measure_noun,
          body_part_noun, relation, tie]
      - words: [empty]
        state: "{object} [not be] empty"
        object: [artifact_noun, place_noun, it]
      - words: [murder, assassinate, slay, behead]
        state: "{object} [be] alive"
        not_object: [abstract_noun, event_noun, time_noun, measure_noun, artifact_noun, song, tune]
      - words: [wake, wake up, waken]
        state: "{object} [be] asleep"
        object: [they, family, household]
      - words: [hire, recruit]
        state: "{object} [not work] for {subject}"
        object: [they, staff, firm, company, agency, crew]
        strength: 0.6
      - words: [lay off]
        state: "{object} [be] employed"
        object: [they, staff, workforce]
      - words: [sell, sell off]
        state: "{subject} [own] {object}"
        object: [it, artifact_noun, vehicle_noun, animal_noun, building, home, shop, store,
          restaurant, hotel, factory, division, unit, asset, stock, collection, right]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop, organisation_noun]
        not_subject: [agent, realtor, dealer, broker, auctioneer, salesman, saleswoman, salesperson,
          clerk, cashier]
        not_object: [ticket]
        strength: 0.5
      - words: [buy, purchase]
        state: "{subject} [not own] {object}"
        object: [artifact_noun, animal_noun, home, shop, store, restaurant, hotel, stake, share,
          estate]
        not_object: [ticket, report]
        strength: 0.5
      - words: [cancel, call off, postpone]
        state: "{object} [be] planned"
        not_object: [person_noun, artifact_noun, organisation_noun, abstract_noun, order,
          subscription, account, credit, series, noise, other, another]
      - words: [end, terminate]
        state: "{object} [exist]"
        object: [bond_noun]
      - words: [end]
        state: "{object} [be] going on"
        object: [event_noun, relationship, affair, partnership, practice, violence, fighting,
          conflict, dispute, occupation, program, programme, talk, blockade]
        strength: 0.6
      - words: [finish, complete]
        state: "{object} [not be] finished"
        object: [artifact_noun, work, job, task, project, homework, course, study, degree, training,
          construction, building, house, bridge, investigation, review, meal, breakfast, lunch,
          dinner, story, film, chapter, sentence, it]
        strength: 0.6
      # Replacing and removing
      - words: [replace, succeed, supplant]
        state: "{object} [hold] the position"
        object: [person_noun]
        not_object: [they]
      - words: [replace, supersede, supplant]
        state: "{object} [be] in use"
        not_object: [person_noun, time_noun, measure_noun, receiver, lid, cap]
      - words: [remove]
        state: "{object} [be] in place"
        object: [artifact_noun, body_part_noun, restriction, limit, barrier, obstacle, ban,
          requirement, protection, safeguard]
        strength: 0.6
      - words: [eliminate, scrap, axe, wipe out, stamp out]
        state: "{object} [exist]"
        not_object: [person_noun, organisation_noun, time_noun, body_part_noun, it, they, this, that,
          possibility]
        strength: 0.6
      - words: [lift, relax, ease, waive, revoke, overturn]
        state: "{object} [be] in force"
        object: [ban, rule, restriction, sanction, blockade, siege, quarantine, lockdown, moratorium,
          injunction, suspension, requirement, limit, order, fee, conviction, ruling, verdict]
      - words: [drop, dismiss, withdraw]
        state: "{object} [be] pending"
        object: [charge, suit, lawsuit, case, complaint, appeal, application, petition, motion, bid]
      - words: [withdraw, retract, recant]
        state: "{object} [be] on record"
        object: [offer, statement, claim, remark, accusation, allegation, confession, request,
          proposal, objection, threat]
      - words: [abandon, give up, drop, shelve]
        state: "{subject} [have] {object}"
        object: [plan, idea, hope, ambition, dream, policy, principle, belief, faith, habit, career,
          goal, strategy, demand]
      - words: [cede, surrender, relinquish, hand over]
        state: "{subject} [hold] {object}"
        object: [place_noun, fort, colony, possession]
      - words: [evacuate, abandon]
        state: "{object} [be] occupied"
        object: [place_noun, facility, fort]
      - words: [fire, sack]
        state: "{object} [be] employed"
        object: [they, staff]
      - words: [kill]
        state: "{object} [be] alive"
        object: [they, family, people, civilian, beast, creature]
      # Founding and beginning
      - words: [founded, founding, cofound, invent]  # "found" would match the past of "find"
        state: "{object} [not exist]"
        not_object: [person_noun, time_noun, they, it, story, excuse]
        strength: 0.6
      - words: [establish, create, form, set up, start]
        state: "{object} [not exist]"
        object: [organisation_noun, business, colony, settlement, republic, kingdom, fund, charity]
        strength: 0.6
      - words: [begin, start, launch, initiate, commence, open]
        state: "{object} [not be] under way"
        object: [event_noun, campaign, investigation, inquiry, negotiation, talk, project, program,
          programme, process, construction, production, treatment, offensive, proceeding]
        strength: 0.5
      - words: [open, open up]
        state: "{object} [be] closed"
        object: [hand, fist, folder, file, hood, bonnet, laptop, parcel, package]
      - words: [enable]
        state: "{object} [be] disabled"
        object: [mode, function, macro, script, javascript, wifi, bluetooth, encryption, logging,
          authentication, tracking, firewall]
        strength: 0.6
      - words: [disable]
        state: "{object} [be] working"
        object: [artifact_noun, vehicle_noun, mode, function, system, firewall]
      # Ending
      - words: [end, terminate]
        state: "{object} [be] in effect"
        object: [arrangement_noun]
      - words: [end, terminate]
        state: "{object} [be] going on"
        object: [deverbal_event_noun, activity_noun, career, marriage, friendship, reign, slavery,
          segregation, discrimination, crisis, recession, pregnancy, call, conversation]
        strength: 0.6
      - words: [stop, halt, pull over]
        state: "{object} [be] moving"
        object: [vehicle_noun]
      # Gaining and losing
      - words: [gain, acquire, seize, take, assume]
        state: "{subject} [not have] {object}"
        object: [control, power, possession, ownership, command, custody, throne]
      - words: [gain, earn]
        state: "{subject} [not have] {object}"
        object: [title, support, trust, respect, right, status, fame, reputation, degree, doctorate]
        strength: 0.6
      - words: [lose]
        state: "{subject} [have] {object}"
        object: [place_noun, body_part_noun]
        not_object: [ground, way, place, head, heart, face]
      - words: [learn, master]
        state: "{subject} [not know] {object}"
        object: [language, truth, name, secret, answer, rule, trade, skill, technique, news, result]
        strength: 0.6
      - words: [forget]
        state: "{subject} [know] {object}"
        object: [name, password, number, address, word, line, answer, code, combination, date]

  # Verbs whose subject changes, each with its state before.
  change_of_subject:
    words:
      # Life and consciousness
      - words: [die, perish, pass away, drown]
        state: "{subject} [be] alive"
        subject: [person_noun, animal_noun]
      - words: [die, wither]
        state: "{subject} [be] alive"
        subject: [plant, tree, flower, cell]
      - words: [die out]
        state: "{subject} [exist]"
      - words: [wake, wake up, awake, awaken, waken]
        state: "{subject} [be] asleep"
        subject: [person_noun, animal_noun]
      - words: [doze off, nod off]
        state: "{subject} [be] awake"
        subject: [person_noun, animal_noun]
      - words: [faint, pass out, black out]
        state: "{subject} [be] conscious"
        subject: [person_noun]
      - words: [recover, recuperate, convalesce]
        state: "{subject} [be] ill"
        subject: [person_noun, animal_noun]
        strength: 0.6
      - words: [heal]
        state: "{subject} [be] injured"
        subject: [body_part_noun]
      - words: [sober up]
        state: "{subject} [be] drunk"
        subject: [person_noun]
      - words: [calm down]
        state: "{subject} [be] agitated"
        subject: [person_noun, animal_noun]
      - words: [cheer up]
        state: "{subject} [be] unhappy"
        subject: [person_noun]
      - words: [grow up]
        state: "{subject} [be] a child"
        subject: [person_noun]
        strength: 0.5
      - words: [hatch]
        state: "{subject} [be] unhatched"
        subject: [egg]
      - words: [ripen]
        state: "{subject} [be] unripe"
        not_subject: [abstract_noun, event_noun, time_noun]
      - words: [bloom, blossom]
        state: "{subject} [not be] in flower"
        subject: [plant, tree, rose, tulip, orchid]
      # Work and status
      - words: [retire]
        state: "{subject} [be] working"
        subject: [person_noun, they]
        not_subject: [jury, juror]
      - words: [resign, step down]
        state: "{subject} [hold] a position"
        not_subject: [abstract_noun, event_noun, time_noun, measure_noun, artifact_noun]
      - words: [abdicate]
        state: "{subject} [be] on the throne"
        subject: [person_noun]
      - words: [graduate]
        state: "{subject} [be] in school"
        subject: [person_noun, they, class]
      - words: [enlist]
        state: "{subject} [not be] in the armed forces"
        subject: [person_noun]
      - words: [marry, wed]
        state: "{subject} [not be] married"
        subject: [person_noun]
      - words: [divorce]
        state: "{subject} [be] married"
        subject: [person_noun]
      - words: [break up, split up]
        state: "{subject} [be] together"
        subject: [couple, band, parent, lover]
      - words: [disband]
        state: "{subject} [exist]"
      - words: [surrender, capitulate]
        state: "{subject} [be] resisting"
        subject: [army, troop, soldier, rebel, garrison, force, enemy]
      # Motion
      - words: [arrive]
        state: "{subject} [not be] there"
        not_subject: [time_noun, abstract_noun]
        strength: 0.6
      - words: [leave, depart, go away, walk away, drive away, drive off, run away, run off,
          walk out, flee]
        state: "{subject} [be] there"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop, flight]
        strength: 0.6
      - words: [go away]
        state: "{subject} [be] there"
        strength: 0.6
      - words: [escape]
        state: "{subject} [be] confined"
        subject: [prisoner, inmate, convict, captive, hostage, detainee, animal_noun]
      - words: [land, touch down]
        state: "{subject} [be] in the air"
        subject: [plane, aircraft, airplane, aeroplane, jet, helicopter, flight, airliner, drone,
          balloon, bird]
      - words: [take off, lift off, blast off]
        state: "{subject} [be] on the ground"
        subject: [plane, aircraft, airplane, aeroplane, jet, helicopter, airliner, drone, rocket]
      - words: [stop, halt, pull over, pull up, slow down, decelerate]
        state: "{subject} [be] moving"
        subject: [vehicle_noun]
      - words: [dock, berth]
        state: "{subject} [be] on the water"
        subject: [ship, boat, ferry, yacht, tanker]
      - words: [sink, founder]
        state: "{subject} [be] afloat"
        subject: [ship, boat, vessel, ferry, yacht, tanker, warship, raft]
      - words: [capsize, overturn, tip over, topple over, fall over]
        state: "{subject} [be] upright"
        subject: [person_noun, vehicle_noun, artifact_noun, tree]
      - words: [surface]
        state: "{subject} [be] under water"
        subject: [submarine, diver, whale, dolphin]
      - words: [derail]
        state: "{subject} [be] on the rails"
        subject: [train, tram, locomotive, carriage]
      - words: [disembark]
        state: "{subject} [be] on board"
        subject: [person_noun]
      - words: [disperse]
        state: "{subject} [be] gathered"
        subject: [crowd, mob, protester, demonstrator]
      - words: [come here, get here]
        state: "{subject} [not be] here"
        not_subject: [time_noun, abstract_noun]
        strength: 0.6
      - words: [come there, go there, get there]
        state: "{subject} [not be] there"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        strength: 0.6
      - words: [come home, go home, get home, head home, walk home, fly home]
        state: "{subject} [not be] at home"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        strength: 0.6
      - words: [return home]
        state: "{subject} [be] away"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        strength: 0.6
      - words: [come inside, go inside, step inside, get inside, walk in]
        state: "{subject} [not be] inside"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.6
      - words: [go outside, step outside, come outside]
        state: "{subject} [be] inside"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.6
      - words: [go upstairs, come upstairs, run upstairs]
        state: "{subject} [be] downstairs"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.6
      - words: [go downstairs, come downstairs, run downstairs]
        state: "{subject} [be] upstairs"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.6
      - words: [show up, turn up]
        state: "{subject} [not be] there"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        strength: 0.6
      - words: [move out, move away]
        state: "{subject} [live] there"
        subject: [person_noun, family, couple, they]
        strength: 0.6
      - words: [escape]
        state: "{subject} [not be] free"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        strength: 0.5
      # Posture and dress
      - words: [stand up]
        state: "{subject} [not be] standing"
        subject: [person_noun, animal_noun]
      - words: [sit down]
        state: "{subject} [not be] sitting"
        subject: [person_noun, animal_noun]
      - words: [lie down]
        state: "{subject} [not be] lying down"
        subject: [person_noun, animal_noun]
      - words: [kneel down]
        state: "{subject} [not be] kneeling"
        subject: [person_noun]
      - words: [undress, disrobe]
        state: "{subject} [be] dressed"
        subject: [person_noun]
      - words: [fall, fall down, collapse]
        state: "{subject} [be] upright"
        subject: [person_noun, horse, tree, ladder, pole, statue]
        strength: 0.5
      - words: [fall asleep]
        state: "{subject} [be] awake"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
      - words: [fall behind]
        state: "{subject} [not be] behind"
      - words: [sit up]
        state: "{subject} [not be] sitting up"
        subject: [person_noun]
      - words: [fall ill, fall sick]
        state: "{subject} [not be] ill"
      # Appearing and disappearing
      - words: [disappear, vanish]
        state: "{subject} [exist]"
        subject: [abstract_noun, organisation_noun, job, species, industry, village, town, city]
        strength: 0.6
      - words: [disappear, vanish]
        state: "{subject} [be] visible"
        subject: [person_noun, animal_noun, artifact_noun, vehicle_noun, place_noun, it, they, sun,
          moon, star]
      - words: [disappear, vanish]
        state: "{subject} [be] there"
        not_subject: [time_noun]
        strength: 0.6
      # With a pronoun such as "it", bare "appear" mostly means "seem".
      - words: [appear]
        state: "{subject} [not be] visible"
        not_subject: [it, they, this, that, there, abstract_noun, event_noun, time_noun,
          measure_noun, article, book, novel, essay, report, word, name, sentence, text, loss,
          error, problem]
        strength: 0.6
      - words: [emerge]
        state: "{subject} [not be] visible"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop, vehicle_noun, sun,
          moon, figure, shape, head, face]
        not_subject: [winner, leader, candidate]
        strength: 0.6
      - words: [emerge]
        state: "{subject} [not be] known"
        subject: [detail, fact, evidence, truth, information, news, allegation, story, video,
          footage]
        strength: 0.6
      - words: [emerge, arise, materialise, materialize]
        state: "{subject} [not exist]"
        subject: [problem, pattern, consensus, trend, movement, industry, technology, threat,
          opportunity, dispute, conflict, crisis, difficulty]
        strength: 0.6
      # Opening and closing
      - words: [open]
        state: "{subject} [be] closed"
        subject: [door, window, gate, lid, drawer, curtain, blind, shutter, hatch, valve, cupboard,
          cabinet, closet, wardrobe, fridge, refrigerator, box, suitcase, briefcase, trunk, jar,
          umbrella, eye, mouth]
      - words: [close, shut]
        state: "{subject} [be] open"
        subject: [door, window, gate, lid, drawer, curtain, blind, shutter, hatch, valve, cupboard,
          cabinet, closet, wardrobe, fridge, refrigerator, box, suitcase, briefcase, trunk, jar,
          umbrella, eye, mouth]
      - words: [open]
        state: "{subject} [not be] open"
        subject: [business_premises_noun]
      - words: [close, close down, shut, shut down]
        state: "{subject} [be] open"
        subject: [business_premises_noun]
      - words: [unlock]
        state: "{subject} [be] locked"
        subject: [artifact_noun, vehicle_noun]
      - words: [unfurl]
        state: "{subject} [be] furled"
        subject: [flag, banner, sail]
      - words: [uncoil]
        state: "{subject} [be] coiled"
      - words: [deflate]
        state: "{subject} [be] inflated"
        subject: [balloon, tyre, tire, ball, mattress, raft]
      # Temperature and moisture
      - words: [melt, liquefy]
        state: "{subject} [be] solid"
        subject: [ice, snow, butter, chocolate, wax, metal, cheese, plastic, glacier, iceberg,
          snowman]
      - words: [thaw, thaw out, defrost, unfreeze]
        state: "{subject} [be] frozen"
        subject: [substance_noun, ground, lake, river, meat, chicken, turkey, pipe]
      - words: [freeze, freeze over]
        state: "{subject} [not be] frozen"
        subject: [substance_noun, lake, river, pond, pipe, ground]
      - words: [solidify, congeal, harden]
        state: "{subject} [not be] solid"
        subject: [lava, wax, fat, concrete, cement, glue, resin, metal]
      - words: [evaporate, vaporise, vaporize]
        state: "{subject} [be] liquid"
        subject: [water, alcohol, solvent, rain, dew, sweat]
      - words: [boil]
        state: "{subject} [not be] boiling"
        subject: [water, milk, soup, kettle]
      - words: [dry, dry off, dry out]
        state: "{subject} [be] wet"
        subject: [artifact_noun, substance_noun, body_part_noun, clothes, ground]
      - words: [dry up]
        state: "{subject} [contain] water"
        subject: [river, lake, stream, well, pond, reservoir, creek]
      - words: [cool, cool down, cool off]
        state: "{subject} [be] warm"
        subject: [substance_noun, engine, oven, cake, soup, room, weather]
      - words: [warm up, heat up]
        state: "{subject} [be] cold"
        subject: [substance_noun, engine, oven, room, weather]
      - words: [rot, spoil, go off]
        state: "{subject} [be] fresh"
        subject: [food, meat, milk, fish, fruit, vegetable]
      - words: [fill, fill up]
        state: "{subject} [not be] full"
        subject: [glass, cup, mug, bottle, bucket, tank, jar, jug, bowl, kettle, bath, bathtub, tub,
          barrel, basket, bag, box, bin, pot, sink, pool, container, room, hall, stadium, reservoir]
      - words: [empty]
        state: "{subject} [not be] empty"
        subject: [glass, cup, mug, bottle, bucket, tank, jar, jug, bowl, kettle, bath, bathtub, tub,
          barrel, basket, bag, box, bin, pot, sink, pool, container, room, hall, stadium, street]
      # Destruction and failure
      - words: [break, shatter, crack, burst, snap, rupture]
        state: "{subject} [be] intact"
        subject: [window, glass, vase, plate, cup, bottle, mirror, rope, branch, pipe, dam, balloon,
          string, cable, chain, bone]
      - words: [explode, blow up, disintegrate, implode]
        state: "{subject} [be] intact"
        subject: [artifact_noun, vehicle_noun, building, factory, reactor]
      - words: [collapse, fall down, cave in, burn down]
        state: "{subject} [be] standing"
        subject: [building, house, wall, tower, bridge, barn, church, tent, fence]
      - words: [collapse, fall]
        state: "{subject} [be] in power"
        subject: [government, regime, dictatorship, junta]
      - words: [break down, malfunction, conk out]
        state: "{subject} [be] working"
        subject: [vehicle_noun, light, lamp, radio, television, tv, computer, laptop, phone, engine,
          motor, machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer,
          generator, device, screen, monitor, pump, kettle, torch, flashlight, headlight,
          conditioner, power, electricity, elevator, boiler, equipment]
      - words: [fail]
        state: "{subject} [be] working"
        subject: [engine, brake, motor, pump, generator, kidney, liver]
      - words: [stall, crash]
        state: "{subject} [be] running"
        subject: [engine, computer, server, program, app]
      - words: [go out, burn out]
        state: "{subject} [be] lit"
        subject: [light, lamp, candle, fire, torch, flame, cigarette]
      - words: [come on, turn on, switch on]
        state: "{subject} [be] off"
        subject: [light, lamp, radio, television, tv, computer, laptop, phone, engine, motor,
          machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer, generator,
          device, screen, monitor, pump, kettle, torch, flashlight, headlight, conditioner, power,
          electricity]
      - words: [turn off, switch off, shut off, power down]
        state: "{subject} [be] on"
        subject: [light, lamp, radio, television, tv, computer, laptop, phone, engine, motor,
          machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer, generator,
          device, screen, monitor, pump, kettle, torch, flashlight, headlight, conditioner, power,
          electricity]
      - words: [ignite]
        state: "{subject} [not be] burning"
        subject: [substance_noun, artifact_noun]
      - words: [expire, lapse]
        state: "{subject} [be] valid"
        subject: [licence, license, permit, visa, passport, contract, lease, warranty, patent,
          subscription, membership, certificate, card, ticket, policy]
      - words: [clear, clear up]
        state: "{subject} [be] cloudy"
        subject: [sky]
      - words: [stabilise, stabilize]
        state: "{subject} [be] unstable"
      - words: [adjourn]
        state: "{subject} [be] in session"
        subject: [court, parliament, committee, meeting, congress, senate, council]
      # General senses
      - words: [die]
        state: "{subject} [be] working"
        subject: [artifact_noun, vehicle_noun]
        strength: 0.6
      - words: [die, perish]
        state: "{subject} [be] alive"
        not_subject: [abstract_noun, event_noun, time_noun, measure_noun, artifact_noun,
          vehicle_noun, organisation_noun, place_noun, substance_noun, it, this, that, bill,
          measure, deal, project, wind, sound, music, laughter, smile, light, flame, word, noise]
      - words: [wake, wake up]
        state: "{subject} [be] asleep"
        not_subject: [abstract_noun, event_noun, time_noun, measure_noun, organisation_noun,
          place_noun, artifact_noun, industry, nation, public]
      - words: [open]
        state: "{subject} [be] closed"
        subject: [artifact_noun, it, flower, parachute, safe]
        not_subject: [book, novel, essay, article, letter, report, video]
        strength: 0.6
      - words: [close, shut]
        state: "{subject} [be] open"
        subject: [artifact_noun]
        not_subject: [book, novel, essay, article, letter, report, video, contract]
        strength: 0.6
      - words: [explode, blow up]
        state: "{subject} [be] intact"
        not_subject: [person_noun, organisation_noun, abstract_noun, event_noun, time_noun,
          measure_noun, population, market, sale, crowd, violence, growth, use, popularity, scandal,
          controversy, tension, industry, temper, room, head, heart, volcano, internet]
        strength: 0.6
      - words: [break, shatter]
        state: "{subject} [be] intact"
        subject: [artifact_noun, body_part_noun]
        not_subject: [heart, report, video, article]
        strength: 0.6
      - words: [collapse, cave in]
        state: "{subject} [be] intact"
        subject: [artifact_noun, place_noun, ceiling, floor, dam, mine, structure, stand,
          scaffolding, lung]
        not_subject: [market, world, country]
        strength: 0.6
      - words: [collapse]
        state: "{subject} [be] going on"
        subject: [talk, negotiation, trial]
        strength: 0.6
      - words: [collapse]
        state: "{subject} [be] functioning"
        subject: [organisation_noun, economy, market, system, industry]
        strength: 0.6
      - words: [melt]
        state: "{subject} [be] solid"
        subject: [substance_noun, artifact_noun, it, cap, iceberg, snowman, icicle, cream]
        strength: 0.6
      - words: [thaw, thaw out, defrost]
        state: "{subject} [be] frozen"
        not_subject: [person_noun, abstract_noun, event_noun, time_noun, measure_noun, relation,
          tie]
      - words: [sink]
        state: "{subject} [be] afloat"
        subject: [vehicle_noun]
      - words: [end, cease]
        state: "{subject} [exist]"
        subject: [bond_noun]
      - words: [begin, start]
        state: "{subject} [not exist]"
        subject: [bond_noun]
      - words: [end]
        state: "{subject} [be] going on"
        subject: [event_noun, relationship, marriage, affair, partnership, career, violence,
          fighting, conflict, dispute, occupation, program, programme, talk, show, film, movie,
          song, music, class, party, season, reign]
        strength: 0.6
      - words: [stop, cease, subside, die down]
        state: "{subject} [be] going on"
        subject: [noise, music, fighting, violence, bleeding, shooting, laughter, applause,
          shelling, gunfire, abuse, storm]
        strength: 0.6
      - words: [begin, start, break out]
        state: "{subject} [not be] going on"
        subject: [event_noun, fighting, violence, conflict, construction, show]
        strength: 0.5
      - words: [end, expire, lapse]
        state: "{subject} [be] in effect"
        subject: [arrangement_noun]
      - words: [begin, start]
        state: "{subject} [not be] in effect"
        subject: [arrangement_noun]
        strength: 0.5
      - words: [end, cease]
        state: "{subject} [be] going on"
        not_subject: [person_noun, animal_noun, artifact_noun, vehicle_noun, place_noun, time_noun,
          organisation_noun, measure_noun, it, they, this, that, word, sentence, line, trail]
        strength: 0.6
      - words: [begin, start, commence]
        state: "{subject} [not be] going on"
        subject: [deverbal_event_noun, activity_noun, labor, labour, development, process, period,
          era, relationship, affair, career, program, programme, project, season, phase]
        strength: 0.5
      - words: [stop, let up]
        state: "{subject} [be] falling"
        subject: [rain, snow, hail, drizzle]
      - words: [stop, halt]
        state: "{subject} [be] going on"
        subject: [event_noun, activity_noun, advance, harassment, loss]
        strength: 0.6
      - words: [stop]
        state: "{subject} [be] working"
        subject: [clock, watch, engine, motor, machine, pump, fan, heart]
      - words: [shut down]
        state: "{subject} [be] running"
        not_subject: [person_noun, time_noun]
      - words: [open]
        state: "{subject} [not be] open"
        subject: [place_noun, organisation_noun]
        strength: 0.6
      - words: [close, close down]
        state: "{subject} [be] open"
        subject: [place_noun, organisation_noun]
        strength: 0.6
      - words: [quit]
        state: "{subject} [have] a job"
        subject: [employee, worker, manager, director, minister, coach, teacher, secretary, chef]
      - words: [break up, split up, separate]
        state: "{subject} [be] together"
        subject: [they, we]
        strength: 0.6
      - words: [marry, wed]
        state: "{subject} [not be] married"
        subject: [they, couple]
      - words: [recover, rebound]
        state: "{subject} [be] weak"
        subject: [economy, market, sale, price, demand, industry, currency, business]
        strength: 0.6
      - words: [crash]
        state: "{subject} [be] in the air"
        subject: [plane, aircraft, airplane, aeroplane, jet, helicopter, flight, airliner, drone]
      - words: [rise, come up]
        state: "{subject} [not be] up"
        subject: [sun, moon]
      - words: [set, go down]
        state: "{subject} [be] up"
        subject: [sun, moon]
      - words: [get up]
        state: "{subject} [not be] up"
        subject: [person_noun]
        strength: 0.6

  # Verbs whose subject comes from or to the object of a preposition.
  change_with_preposition:
    words:
      # Leaving a place
      - words: [escape from, flee from, break out of]
        state: "{subject} [be] in {object}"
        object: [place_noun, prison, jail, cell, cage, camp, custody, captivity, zoo]
        subject: [person_noun, animal_noun]
      - words: [get out of, climb out of, step out of, jump out of, crawl out of]
        state: "{subject} [be] in {object}"
        object: [vehicle_noun, room, house, building, office, kitchen, bedroom, bathroom, hall,
          apartment, classroom, hospital, prison, jail, city, town, village, country, garden, park,
          shop, store, restaurant, hotel, bed, bath, bathtub, pool, water, shower, hole]
        subject: [person_noun, animal_noun]
        not_object: [way]
      - words: [walk out of, storm out of, rush out of, sneak out of, slip out of, come out of,
          go out of, run out of]
        state: "{subject} [be] in {object}"
        object: [house, building, office, kitchen, bedroom, bathroom, hall, classroom, shop, store,
          restaurant, meeting]
        subject: [person_noun, animal_noun]
      - words: [walk out of, storm out of, rush out of, sneak out of, slip out of, come out of]
        state: "{subject} [be] in {object}"
        object: [room]
        subject: [person_noun, animal_noun]
      - words: [emerge from]
        state: "{subject} [be] in {object}"
        object: [room, house, building, office, kitchen, bedroom, bathroom, hall, apartment,
          classroom, hospital, prison, jail, city, town, village, country, garden, park, shop,
          store, restaurant, hotel, cave, tunnel, water, forest, meeting]
        subject: [person_noun, animal_noun, vehicle_noun]
      - words: [depart from, set off from, set out from, sail from, take off from]
        state: "{subject} [be] at {object}"
        object: [place_noun]
        subject: [person_noun, vehicle_noun, flight]
      - words: [withdraw from, retreat from, pull out of]
        state: "{subject} [be] in {object}"
        object: [place_noun]
        subject: [person_noun, organisation_noun, vehicle_noun, troop, army, force]
      - words: [disappear from, vanish from]
        state: "{subject} [be] at {object}"
        object: [place_noun]
      - words: [check out of]
        state: "{subject} [be] staying at {object}"
        object: [hotel, motel, hostel, inn]
      - words: [move out of, move from, move away from]
        state: "{subject} [live] in {object}"
        object: [house, apartment, flat, city, town, village, country, neighbourhood, neighborhood]
        subject: [person_noun]
      - words: [emigrate from, immigrate from]
        state: "{subject} [live] in {object}"
        object: [place_noun]
      - words: [get off, step off, disembark from, alight from]
        state: "{subject} [be] on {object}"
        object: [bus, train, plane, boat, ship, ferry, tram, bike, bicycle, horse]
      - words: [fall off, fall from, jump off, jump from, tumble off, slip off, roll off,
          climb down from, dismount from]
        state: "{subject} [be] on {object}"
        object: [horse, bike, bicycle, ladder, roof, table, shelf, chair, bed, bridge, balcony,
          stage, platform]
      - words: [fall out of, spill out of, leak out of, leak from]
        state: "{subject} [be] in {object}"
        object: [glass, cup, mug, bottle, bucket, tank, jar, jug, bowl, kettle, bath, bathtub, tub,
          barrel, basket, bag, box, bin, pot, sink, pool, container, bed, tree, nest, pocket, boat,
          pipe]
      - words: [get out of, step out of, walk out of, storm out of, rush out of, sneak out of,
          come out of, climb out of]
        state: "{subject} [be] in {object}"
        object: [place_noun, vehicle_noun, meeting, court]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        not_object: [place, world, field, area, market, path, territory, zone]
      - words: [get out of]
        state: "{subject} [be] in {object}"
        object: [debt, trouble, business, politics, army, navy, marriage, relationship]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
      - words: [escape from, flee from]
        state: "{subject} [be] in {object}"
        object: [place_noun, vehicle_noun]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop, gas, water, smoke]
      - words: [fall from, fall off]
        state: "{subject} [be] on {object}"
        object: [tree, cliff, wall, tower, scaffolding, boat, train, truck, ledge]
      - words: [fall from]
        state: "{subject} [be] in {object}"
        object: [power, favour, favor, sky, hand, pocket]
      - words: [fall out of]
        state: "{subject} [be] in {object}"
        object: [vehicle_noun, love, favour, favor, fashion, use]
      # Reaching a place
      - words: [arrive at]
        state: "{subject} [not be] at {object}"
        object: [place_noun, organisation_noun, event_noun]
        not_object: [conclusion, decision, agreement, point, position, solution, compromise,
          verdict]
      - words: [arrive in, land in]
        state: "{subject} [not be] in {object}"
        object: [place_noun]
        not_subject: [time_noun, abstract_noun]
      - words: [arrive at, show up at, show up to, turn up at]
        state: "{subject} [not be] at {object}"
        object: [place_noun, artifact_noun, scene, work, party, meeting]
      - words: [arrive on]
        state: "{subject} [not be] on {object}"
        object: [place_noun, scene]
      - words: [leave for, depart for, set off for, set out for, escape to, flee to, retreat to]
        state: "{subject} [not be] at {object}"
        object: [place_noun]
        not_subject: [time_noun, abstract_noun]
      - words: [arrive from]
        state: "{subject} [be] at {object}"
        object: [place_noun]
      - words: [move to, relocate to]
        state: "{subject} [not be] at {object}"
        object: [place_noun]
        subject: [person_noun, organisation_noun]
        not_object: [position, point, side, centre, center, left, right]
      - words: [emigrate to, immigrate to]
        state: "{subject} [not live] in {object}"
        object: [place_noun]
      - words: [move into]
        state: "{subject} [not live] in {object}"
        object: [house, apartment, flat, cottage, mansion]
        subject: [person_noun]
      - words: [get into, climb into, step into, jump into]
        state: "{subject} [not be] in {object}"
        object: [vehicle_noun, bed, bath, bathtub, pool, shower]
        subject: [person_noun, animal_noun]
      - words: [walk into, break into, sneak into, burst into]
        state: "{subject} [not be] in {object}"
        object: [house, building, room, office, apartment, shop, store, bank, kitchen]
        subject: [person_noun, animal_noun]
      - words: [get on, get onto, climb onto]
        state: "{subject} [not be] on {object}"
        object: [bus, train, plane, boat, ship, ferry, tram, bike, bicycle, horse, roof]
      - words: [arrive at]
        state: "{subject} [not have] {object}"
        object: [conclusion, decision, agreement, solution, compromise, verdict, answer, figure,
          estimate, understanding]
        strength: 0.5
      - words: [come to, get to]
        state: "{subject} [not be] at {object}"
        object: [place_noun, party, meeting, wedding, funeral, door, scene]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        not_object: [place, world, field, area, market, path, territory, zone]
        strength: 0.6
      - words: [come to, rise to]
        state: "{subject} [not be] in {object}"
        object: [power]
      - words: [go into, come into, get into, step into, walk into, run into, rush into, move into,
          burst into, break into, slip into, sneak into, climb into, crawl into, march into,
          storm into, drive into]
        state: "{subject} [not be] in {object}"
        object: [enclosing_place_noun, shop, store, bank, restaurant, bar, pub, hotel, church,
          hospital, library, station, home, school, water, wood]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        not_object: [place, world, field, area, market, path, territory, zone]
      - words: [get into, go into]
        state: "{subject} [not be] in {object}"
        object: [college, university, politics, business, debt, trouble, hiding, exile, coma,
          labour, labor, bankruptcy, administration, production, orbit, effect]
      - words: [come into]
        state: "{subject} [not be] in {object}"
        object: [force, effect, view, sight, use]
      - words: [get in, climb in, hop in]
        state: "{subject} [not be] in {object}"
        object: [vehicle_noun, bed]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
      - words: [burst into]
        state: "{subject} [not be] in {object}"
        object: [tear, flame]
      - words: [check into]
        state: "{subject} [not be] at {object}"
        object: [hotel, motel, hostel, inn, hospital, clinic]
      - words: [step onto, jump onto, climb onto, walk onto]
        state: "{subject} [not be] on {object}"
        object: [place_noun, artifact_noun, vehicle_noun, stage, platform, pitch, deck]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
      - words: [fall onto, drop onto, tumble onto, collapse onto, crash onto]
        state: "{subject} [not be] on {object}"
        not_object: [abstract_noun, event_noun, time_noun, measure_noun, person_noun]
      - words: [fall to, fall on, drop to, sink to, crash to, tumble to]
        state: "{subject} [not be] on {object}"
        object: [floor, ground, pavement, sidewalk, grass, carpet, bed, knee, deck]
      - words: [fall into]
        state: "{subject} [not be] in {object}"
        object: [place_noun, water, hole, pit, well, trap, coma, debt, poverty, recession,
          disrepair, despair]
        not_object: [place, world, field, area, market, path, territory, zone]
      - words: [fall in]
        state: "{subject} [not be] in {object}"
        object: [love, water, river, lake, pool, hole]
      - words: [fall under]
        state: "{subject} [not be] under {object}"
        object: [suspicion, control, influence, spell, rule]
      - words: [fall to, fall into]
        state: "{subject} [not be] in {object}"
        object: [place, position]
        subject: [person_noun]
        strength: 0.5
      - words: [fall for]
        state: "{subject} [not be] in love with {object}"
        object: [person_noun]
        subject: [person_noun]
        strength: 0.5
      - words: [fall for]
        state: "{subject} [not believe] {object}"
        object: [trick, lie, story, scam, hoax, it, that]
        subject: [person_noun]
        strength: 0.5
      - words: [appear in]
        state: "{subject} [not be] in {object}"
        object: [court, doorway, film, movie, play, series, show]
        strength: 0.5
      - words: [appear on]
        state: "{subject} [not be] on {object}"
        object: [television, tv, show, stage, screen, list, cover]
        strength: 0.5
      # Membership and office
      - words: [graduate from, drop out of]
        state: "{subject} [be] at {object}"
        object: [university, college, academy, institute, school]
      - words: [graduate from]
        state: "{subject} [be] at {object}"
        object: [organisation_noun, place_noun]
      - words: [resign from, retire from, step down from]
        state: "{subject} [hold] {object}"
        object: [job, post, position, role, presidency, chairmanship]
      - words: [resign from, retire from, step down from]
        state: "{subject} [be] on {object}"
        object: [board, committee, council, team, panel]
      - words: [resign from, retire from, defect from]
        state: "{subject} [be] in {object}"
        object: [army, navy, military, government, cabinet, party, parliament, police]
      - words: [resign from, retire from]
        state: "{subject} [work] for {object}"
        object: [organisation_noun]
      - words: [withdraw from, drop out of, pull out of]
        state: "{subject} [be] in {object}"
        object: [race, contest, competition, tournament, championship, election, match, game, final,
          marathon, alliance, coalition, union]
      - words: [withdraw from, pull out of, back out of]
        state: "{subject} [be] a party to {object}"
        object: [treaty, agreement, deal, accord, pact, contract]
      - words: [secede from, break away from]
        state: "{subject} [be] part of {object}"
        object: [place_noun, organisation_noun]
      - words: [enlist in]
        state: "{subject} [not be] in {object}"
        object: [organisation_noun, army, navy, military]
      - words: [enrol in, enroll in]
        state: "{subject} [not be] enrolled in {object}"
      - words: [enrol at, enroll at]
        state: "{subject} [not be] enrolled at {object}"
        object: [organisation_noun, place_noun]
      - words: [unsubscribe from]
        state: "{subject} [be] subscribed to {object}"
      - words: [log out of, sign out of]
        state: "{subject} [be] logged in to {object}"
        object: [account, system, website, site, app, computer]
      - words: [disconnect from]
        state: "{subject} [be] connected to {object}"
        object: [artifact_noun, network, server, internet, grid]
      - words: [detach from]
        state: "{subject} [be] attached to {object}"
        object: [artifact_noun, vehicle_noun, body_part_noun]
      - words: [merge with]
        state: "{subject} [be] separate from {object}"
        object: [organisation_noun]
      - words: [break up with, split up with]
        state: "{subject} [be] in a relationship with {object}"
        object: [person_noun]
      - words: [reconcile with]
        state: "{subject} [be] estranged from {object}"
        object: [person_noun]
        subject: [person_noun]
      - words: [fall out with]
        state: "{subject} [be] on good terms with {object}"
        object: [person_noun]
      - words: [graduate from]
        state: "{subject} [be] at {object}"
        not_object: [abstract_noun, event_noun, time_noun, measure_noun, artifact_noun,
          vehicle_noun, program, programme, course]
      - words: [retire from]
        state: "{subject} [be] in {object}"
        object: [politics, business, football, sport, service, practice, teaching, acting,
          profession, office]
      - words: [resign as, step down as, retire as, quit as, stand down as]
        state: "{subject} [be] {object}"
        not_object: [result, consequence, time_noun]
      - words: [take over as]
        state: "{subject} [not be] {object}"
        not_object: [result, consequence]
      - words: [take over from]
        state: "{object} [be] in charge"
        object: [person_noun, organisation_noun]
      # Condition and possession
      - words: [switch from, migrate from, upgrade from]
        state: "{subject} [use] {object}"
        subject: [person_noun, organisation_noun, they]
        not_object: [person_noun, place_noun, time_noun, event_noun]
      - words: [switch to, upgrade to]
        state: "{subject} [not be] using {object}"
        subject: [person_noun, organisation_noun, they]
        object: [artifact_noun, substance_noun, system, method, version, format]
      - words: [turn into, change into, evolve into, develop into, grow into]
        state: "{subject} [not be] {object}"
        object: [event_noun, organisation_noun, business, city, problem, crisis, nightmare, success]
      - words: [go out of]
        state: "{subject} [be] in {object}"
        object: [business, fashion, print, use, service, production]
      - words: [learn of, learn about]
        state: "{subject} [not know] about {object}"
        subject: [person_noun, organisation_noun, they]
        strength: 0.6
      - words: [find out about]
        state: "{subject} [not know] about {object}"
      - words: [recover from, recuperate from, convalesce from]
        state: "{subject} [have] {object}"
        object: [illness, disease, injury, cancer, flu, cold, infection, fever, pneumonia, stroke,
          surgery, operation, depression, addiction, concussion]
      - words: [wake from, wake up from, awake from, awaken from, emerge from, come out of]
        state: "{subject} [be] in {object}"
        object: [coma, trance]
      - words: [run out of]
        state: "{subject} [have] {object}"
        object: [substance_noun, money, cash, food, fuel, time, patience, ammunition, idea, supply]
      - words: [part with]
        state: "{subject} [have] {object}"
        object: [artifact_noun, vehicle_noun, money, cash]
      - words: [dispose of]
        state: "{subject} [have] {object}"
        object: [artifact_noun, substance_noun, asset, property]
      - words: [turn into, metamorphose into]
        state: "{subject} [not be] {object}"
        object: [person_noun, animal_noun, substance_noun]
      - words: [lose to]
        state: "{subject} [be] competing against {object}"
        object: [person_noun, organisation_noun]
      - words: [win against]
        state: "{subject} [be] competing against {object}"
        object: [person_noun, organisation_noun]
      - words: [recover from]
        state: "{subject} [have] {object}"
        object: [wound, virus, attack, bout, fracture, burn, accident]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]

  # Verbs whose object comes from or to the object of a preposition.
  change_of_object_with_preposition:
    words:
      # Taking things away
      - words: [remove from, take from, take off, lift from, clear from, wipe from, wipe off,
          knock off]
        state: "{object} [be] on {source}"
        object: [artifact_noun, substance_noun]
        source: [table, shelf, desk, floor, wall, roof, counter, tray, stove]
      - words: [remove from, delete from, strike from, drop from, take off]
        state: "{object} [be] on {source}"
        source: [list, agenda, menu, website, blacklist, register, roster]
      - words: [remove from, take out of, pull out of, pull from, lift out of, extract from,
          unpack from]
        state: "{object} [be] in {source}"
        object: [artifact_noun, substance_noun, person_noun, animal_noun]
        source: [glass, cup, mug, bottle, bucket, tank, jar, jug, bowl, kettle, bath, bathtub, tub,
          barrel, basket, bag, box, bin, pot, sink, pool, container, room, house, building, office,
          kitchen, bedroom, bathroom, hall, apartment, classroom, hospital, prison, jail, city,
          town, village, country, garden, park, shop, store, restaurant, hotel, pocket, drawer,
          oven, fridge, freezer, envelope, wallet, purse, suitcase, car, water, rubble, wreckage]
      - words: [extract from]
        state: "{object} [be] in {source}"
        object: [substance_noun]
      - words: [delete from, erase from, expunge from, remove from]
        state: "{object} [be] in {source}"
        source: [file, database, record, document, text, report, archive]
      - words: [unload from]
        state: "{object} [be] on {source}"
        source: [vehicle_noun]
      - words: [withdraw from]
        state: "{object} [be] in {source}"
        object: [money, cash, fund, savings]
        source: [account, bank]
      - words: [withdraw from, pull out of]
        state: "{object} [be] in {source}"
        object: [troop, soldier, force, army]
        source: [place_noun]
      - words: [detach from, unhook from, unfasten from, uncouple from]
        state: "{object} [be] attached to {source}"
        object: [artifact_noun, vehicle_noun]
      - words: [disconnect from, unplug from]
        state: "{object} [be] connected to {source}"
        object: [artifact_noun, light, lamp, radio, television, tv, computer, laptop, phone, engine,
          motor, machine, heater, heating, oven, stove, fan, camera, microphone, alarm, printer,
          generator, device, screen, monitor, pump, kettle, torch, flashlight, headlight,
          conditioner, power, electricity]
      - words: [uninstall from]
        state: "{object} [be] installed on {source}"
      - words: [remove from]
        state: "{object} [be] in {source}"
        source: [place_noun, vehicle_noun, artifact_noun, body_part_noun]
        not_source: [table, shelf, desk, wall, roof, door, window, face, head, finger, hand, skin,
          screen, ceiling, chair, plate, road, street, market]
        object: [artifact_noun, substance_noun, person_noun, animal_noun, it, they, tumour, tumor,
          body]
      - words: [take from, draw from, take out of, pull out of]
        state: "{object} [be] in {source}"
        source: [pocket, bag, purse, wallet, drawer, box, holster, fridge, oven, envelope, backpack,
          briefcase]
      # Taking from an owner
      - words: [steal from, snatch from, confiscate from, seize from, borrow from, take away from]
        state: "{source} [have] {object}"
        object: [artifact_noun, vehicle_noun, money, cash]
        source: [person_noun]
      - words: [steal from, loot from]
        state: "{object} [be] at {source}"
        object: [artifact_noun, vehicle_noun, money, cash]
        source: [place_noun]
      - words: [buy from, purchase from, inherit from]
        state: "{source} [have] {object}"
        object: [artifact_noun, vehicle_noun, house, land, property, business, farm]
        source: [person_noun, organisation_noun]
        strength: 0.6
      - words: [rob of, strip of]
        state: "{object} [have] {source}"
        object: [person_noun, organisation_noun]
        source: [artifact_noun, money, savings, title, medal, citizenship, rank, licence, license,
          power]
      - words: [cure of]
        state: "{object} [have] {source}"
        object: [person_noun, animal_noun]
      # Moving people out
      - words: [release from, free from, liberate from, discharge from, let out of]
        state: "{object} [be] in {source}"
        object: [person_noun, animal_noun]
        source: [prison, jail, custody, captivity, detention, hospital, cage, camp, cell, slavery,
          army]
      - words: [rescue from]
        state: "{object} [be] on {source}"
        object: [person_noun, animal_noun]
        source: [roof, island, ship, boat, raft, mountain, ledge]
      - words: [rescue from, evacuate from, airlift from]
        state: "{object} [be] at {source}"
        object: [person_noun, animal_noun]
        source: [place_noun]
      - words: [evict from]
        state: "{object} [be] occupying {source}"
        object: [person_noun, organisation_noun]
      - words: [deport from, extradite from, banish from, exile from, expel from, eject from,
          kidnap from, abduct from]
        state: "{object} [be] at {source}"
        object: [person_noun]
        source: [place_noun]
      - words: [expel from, suspend from, kick out of, throw out of]
        state: "{object} [be] a student at {source}"
        object: [person_noun]
        source: [school, university, college, academy]
      - words: [expel from, eject from, kick out of, throw out of, oust from]
        state: "{object} [be] in {source}"
        object: [person_noun, organisation_noun, place_noun]
        source: [army, navy, military, club, team, band, choir, union, party, committee, board,
          company, firm, organisation, organization, society, association, church, alliance,
          coalition, league, faculty, staff, cabinet, gang, room, house, building, office, kitchen,
          bedroom, bathroom, hall, apartment, classroom, hospital, prison, jail, city, town,
          village, country, garden, park, shop, store, restaurant, hotel, meeting, bar, pub]
      - words: [remove from, oust from]
        state: "{object} [be] in {source}"
        object: [person_noun, organisation_noun]
        source: [power, office]
      - words: [fire from, sack from, dismiss from, remove from, oust from]
        state: "{object} [have] {source}"
        object: [person_noun]
        source: [job, post, position, role]
      - words: [fire from, sack from, lay off from]
        state: "{object} [work] for {source}"
        object: [person_noun]
        source: [organisation_noun]
      - words: [eliminate from, knock out of]
        state: "{object} [be] in {source}"
        object: [person_noun, organisation_noun, place_noun]
        source: [race, contest, competition, tournament, championship, election, match, game, final,
          marathon, playoff, cup]
      - words: [acquit of, clear of]
        state: "{object} [be] accused of {source}"
        object: [person_noun, organisation_noun]
        source: [murder, manslaughter, fraud, theft, assault, rape, corruption, treason, wrongdoing,
          crime]
      # Putting things in place
      - words: [put into, put in, pour into, load into, insert into, slip into, stuff into]
        state: "{object} [not be] in {source}"
        source: [pocket, bag, purse, wallet, drawer, box, fridge, freezer, oven, envelope, backpack,
          suitcase, glass, cup, bowl, pot, pan, jar, bottle, basket, trunk, car, van, truck, safe,
          lock]
        strength: 0.6
      - words: [put on, place on, lay on, set on]
        state: "{object} [not be] on {source}"
        object: [artifact_noun, substance_noun, glass]
        source: [table, desk, shelf, floor, counter, bed, chair, tray, stove, ground]
        strength: 0.6
      - words: [admit to]
        state: "{object} [not be] at {source}"
        object: [person_noun]
        source: [hospital, clinic, ward]
      - words: [turn into, convert into, convert to, transform into]
        state: "{object} [not be] {source}"
        source: [place_noun, artifact_noun, organisation_noun, person_noun]
        not_source: [street, road, driveway, lane, police]
      - words: [promote to]
        state: "{object} [not be] {source}"
        object: [person_noun]
        source: [person_noun]
      # Giving things back
      - words: [return to]
        state: "{source} [have] {object}"
        object: [artifact_noun, vehicle_noun, animal_noun, money, cash, land, property, it, they]
        source: [person_noun, family]
        not_object: [ball, email]
      - words: [return to]
        state: "{object} [be] at {source}"
        object: [artifact_noun, vehicle_noun, animal_noun, person_noun, it, they, body]
        source: [place_noun]
      - words: [return to]
        state: "{object} [be] on {source}"
        object: [artifact_noun, it, they]
        source: [shelf, table, desk, rack, tray]
      - words: [return to]
        state: "{object} [be] in {source}"
        object: [artifact_noun, it, they]
        source: [pocket, bag, box, drawer, case, holster, oven, envelope, wallet, purse]
