# Verbs that take an earlier event or state for granted.
#
# repetitive_verb: re- means "again", and stripping it leaves the verb of the earlier event. Verbs
# whose re- is lexicalised (recover, replace, resign) are left out.
# restitutive_*: the earlier state is spelt out, as in change_of_state.yaml.
format: 1
classes:
  # Verbs whose "re-" means "again".
  repetitive_verb:
    words:
      # The same thing happened to the object before, whoever did it.
      - words: [reaccredit, reactivate, readjust, readmit, realign, reallocate, reanalyse,
          reanalyze, reanchor, reannex, reappoint, reapportion, reappraise, reapprove, rearm,
          rearrange, rearrest, reassemble, reassess, reassign, reattach, reauthenticate,
          reauthorise, reauthorize, rebalance, rebandage, rebaptise, rebaptize, rebind, reboil,
          rebook, reboot, rebottle, rebroadcast, rebuild, rebury, rebutton, recalculate,
          recalibrate, recarpet, recast, recatalog, recatalogue, recategorise, recategorize,
          recertify, recharge, recharter, recheck, recirculate, reclassify, reclean, recoat,
          recolonise, recolonize, recommission, recompile, recompute, reconceive, reconceptualise,
          reconceptualize, recondemn, reconfigure, reconfirm, reconnect, reconquer, reconsecrate,
          reconstruct, reconvene, reconvict, recook, recopy, recreate, recriminalise, recriminalize,
          recrown, recut, redecorate, rededicate, redefine, redeploy, redeposit, redesign,
          redesignate, redevelop, redigitise, redigitize, rediscover, redo, redraft,
          redraw, redub, redye, reedit, reeducate, reelect, reemploy, reenable, reencode, reencrypt,
          reenergise, reenergize, reengineer, reequip, reerect, reestablish, reestimate, reevaluate,
          reexamine, refasten, refill, refilm, refinance, refold, reforge, reformat, reformulate,
          refound, reframe, refreeze, refurnish, regild, reglaze, reglue, regrade, regrind, rehang,
          rehear, reheat, rehire, rehospitalise, rehospitalize, rehydrate, reignite, reimagine,
          reimplant, reimplement, reimpose, reimprison, reincarcerate, reindex, reindict, reinfect,
          reinflate, reinitialise, reinitialize, reinject, reinoculate, reinsert, reinspect,
          reinstall, reinstitute, reinsulate, reintegrate, reinter, reinterpret, reinterrogate,
          reinterview, reintroduce, reinvent, reinvestigate, reissue, relabel, relandscape,
          relaunch, relegalise, relegalize, relet, relicense, relight, relist, reload, relock,
          remake, remap, remaster, remeasure, remix, remold, remould, remount, rename,
          renationalise, renationalize, renegotiate, renominate, renumber, reoccupy, reopen,
          reorganise, reorganize, reorient, repack, repackage, repaint, repaper, repave, replan,
          replant, replaster, replay, replot, replumb, repolish, repopulate, repost, repot,
          repressurise, repressurize, reprice, reprint, reprivatise, reprivatize, reprocess,
          reprogram, reprogramme, republish, repurchase, rerecord, rerelease, reroof, reroute,
          rerun, resample, rescan, reschedule, rescore, reseal, reseed, resell, resend, resentence,
          resequence, reshape, resharpen, reshoot, resow, respray, restabilise, restabilize,
          restage, restain, restart, resterilise, resterilize, restitch, restock, restring,
          restructure, restuff, resubmit, resupply, resurvey, resynchronise,
          resynchronize, resynthesise, resynthesize, retag, retell, retest, rethread, retie,
          retighten, retile, retitle, retrain, retranscribe, retranslate, retransmit, retry, retune,
          retype, reunify, reupholster, reupload, reuse, revaccinate, revalidate, revarnish,
          reverify, rewash, reweave, reweigh, rewire, reword, rewrap, rewrite, rezone]
        control: object
      # The same subject did it before.
      - words: [reacquire, readopt, reaffirm, reappear, reapply, reascend, reassert, reassume,
          reattempt, reattend, reaudition, reawaken, reboard, reclimb, recommence, recommit,
          reconsider, recontact, recross, redescend, redial, reembark, reemerge, reemphasise,
          reemphasize, reencounter, reengage, reenlist, reenrol, reenroll, reenter, reerupt,
          reexperience, reexplain, reexplore, refile, reinhabit, reinvade, reinvite, rejoin,
          relearn, relisten, remarry, reoccur, reoffend, requalify, reread, reregister, restate,
          restudy, resubscribe, resurface, retackle, revisit, rewatch]
        control: subject

  # Verbs that restore their object to an earlier state.
  restitutive_object_verb:
    words:
      # Getting something back
      - words: [regain, win back, buy back]
        state: "{subject} [have] {object}"
        not_object: [shore, ground]
      - words: [get back]
        state: "{subject} [have] {object}"
        object: [artifact_noun, vehicle_noun, job, post, position, money, house, land, deposit,
          sight, voice]
      - words: [recover]
        state: "{subject} [have] {object}"
        object: [sight, hearing, voice, strength, health, composure, consciousness, balance, memory,
          appetite, confidence, independence, territory]
      - words: [recover, retrieve]
        state: "{subject} [have] {object}"
        object: [artifact_noun, vehicle_noun]
        subject: [person_noun]
        not_subject: [police, officer, detective, investigator, diver, rescuer, archaeologist]
        not_object: [evidence, bullet, casing, shell, wreckage, fragment, artifact, artefact]
        strength: 0.6
      - words: [reclaim]
        state: "{subject} [have] {object}"
        object: [artifact_noun, vehicle_noun, job, post, position, title, throne, seat, lead, power,
          territory, independence, crown]
      - words: [recapture, retake, take back]
        state: "{subject} [hold] {object}"
        object: [place_noun, title, seat, lead, throne]
      - words: [recapture]
        state: "{object} [be] in captivity"
        object: [person_noun, animal_noun]
      - words: [recoup]
        state: "{subject} [have] {object}"
        object: [money, investment, fund, cash]
      # Putting something back
      - words: [restore]
        state: "{object} [exist]"
        object: [order, peace, calm, democracy, monarchy, confidence, trust, stability, balance,
          harmony, freedom]
      - words: [restore]
        state: "{object} [be] available"
        object: [power, electricity, service, access, water, supply]
      - words: [restore]
        state: "{object} [be] in better condition"
        object: [artifact_noun, vehicle_noun, building, house, church, castle, painting]
        strength: 0.5
      - words: [reinstate]
        state: "{object} [hold] the position"
        object: [person_noun, they]
      - words: [reinstate, restore, bring back]
        state: "{object} [be] in force"
        object: [law, act, statute, ban, rule, regulation, amendment, ordinance, decree,
          legislation, tax, tariff, sanction, embargo, restriction, curfew, policy, penalty,
          conscription, requirement]
      - words: [revive]
        state: "{object} [be] conscious"
        object: [person_noun, animal_noun]
      - words: [revive, resurrect, bring back]
        state: "{object} [exist]"
        object: [tradition, custom, practice, festival, industry]
      - words: [resurrect, reanimate]
        state: "{object} [be] alive"
        object: [person_noun, animal_noun]
      - words: [renew]
        state: "{subject} [have] {object}"
        object: [licence, license, passport, visa, permit, lease, subscription, membership,
          contract, policy, insurance]
        not_subject: [organisation_noun, government]
        strength: 0.6
      - words: [reunite]
        state: "{object} [be] together"
        object: [person_noun, family, couple, band, team]
      - words: [reforest]
        state: "{object} [be] forested"
      - words: [restore]
        state: "{object} [exist]"
        object: [abstract_noun, sight, hearing, vision, relation, tie, funding, communication,
          connection, credibility, morale, sanity, normality, normalcy, discipline, independence]
        strength: 0.6
      - words: [restore]
        state: "{object} [be] in better condition"
        object: [place_noun, it, furniture, habitat, wetland, fresco, mural]
        strength: 0.5
      - words: [reinstate]
        state: "{object} [be] in effect"
        not_object: [person_noun, organisation_noun, artifact_noun, vehicle_noun, place_noun, it,
          they]
      # Changing something that was otherwise
      - words: [rename, retitle, rebrand, rechristen]
        state: "{object} [have] another name"
      - words: [rearrange, reorder, reshuffle]
        state: "{object} [be] arranged differently"
      - words: [relocate, rehouse, resettle]
        state: "{object} [be] somewhere else"
      - words: [resurface]
        state: "{object} [have] another surface"
      - words: [recreate]
        state: "{object} [exist]"
      - words: [rebuild, reconstruct]
        state: "{object} [exist]"
        object: [country, nation, economy, society, life, career, trust, confidence, reputation,
          relationship, tradition, industry, organisation_noun]
      - words: [reopen]
        state: "{object} [be] open"
      - words: [rejoin]
        state: "{subject} [be] with {object}"
        object: [person_noun, they, family]
      # Doing something again
      - words: [repeat, reiterate]
        state: "{object} [be] stated"
        object: [claim, statement, warning, demand, promise, accusation, allegation, assertion,
          request, threat]
      - words: [repeat]
        state: "{object} [be] asked"
        object: [question]
      - words: [repeat]
        state: "{object} [be] made"
        object: [mistake, error]
      - words: [repeat, replicate]
        state: "{object} [be] carried out"
        object: [experiment, test, study, procedure, analysis, trial, survey]
      - words: [retake, resit]
        state: "{subject} [take] {object}"
        object: [exam, examination, test, course, class]
      - words: [relive]
        state: "{subject} [experience] {object}"
      - words: [rethink]
        state: "{subject} [think] about {object}"
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop, organisation_noun]
      - words: [rekindle, reinvigorate]
        state: "{object} [exist]"
        object: [abstract_noun, romance, rivalry, debate]
      - words: [reenact]
        state: "{object} [happen]"
        object: [event_noun, scene, crime]

  # Verbs whose subject returns to an earlier state.
  restitutive_subject_verb:
    words:
      - words: [return home]
        state: "{subject} [be] at home"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        strength: 0.6
      - words: [return here]
        state: "{subject} [be] here"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        strength: 0.6
      - words: [return, come back, go back, get back]
        state: "{subject} [be] there"
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        strength: 0.6
      - words: [return, come back]
        state: "{subject} [be] there"
        not_subject: [time_noun, measure_noun, it, this, that, test, result, report, verdict,
          answer, reply, response, sample, scan, biopsy, function, method, call, query, search,
          investment, fund, stock, episode, season]
        strength: 0.6
      - words: [reopen]
        state: "{subject} [be] open"
      - words: [relocate]
        state: "{subject} [be] somewhere else"
      - words: [reemerge, resurface]
        state: "{subject} [be] in view"
        subject: [person_noun, animal_noun, vehicle_noun]
      - words: [resume, restart, recommence]
        state: "{subject} [be] going on"
        not_subject: [person_noun, organisation_noun, artifact_noun, vehicle_noun, it, they]
      - words: [recur]
        state: "{subject} [occur]"
      - words: [relapse]
        state: "{subject} [be] ill"
        subject: [patient]
      - words: [reunite]
        state: "{subject} [be] together"
        not_subject: [abstract_noun, event_noun, time_noun, measure_noun, artifact_noun]
      - words: [revive]
        state: "{subject} [be] conscious"
        subject: [person_noun, animal_noun]
      - words: [regrow, grow back]
        state: "{subject} [be] there"
        subject: [hair, grass, forest, tree, plant, tail, nail, skin]

  # Verbs whose subject returns to the object of a preposition.
  restitutive_preposition_verb:
    words:
      # Restricted because "return to the question" and "go back to 1900" are other senses.
      - words: [return to, go back to, come back to, get back to, head back to]
        state: "{subject} [be] at {object}"
        object: [place_noun, organisation_noun]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun]
        not_object: [point, position, place]
      - words: [fly back to, drive back to, walk back to, run back to, hurry back to, rush back to,
          travel back to, sail back to, ride back to]
        state: "{subject} [be] at {object}"
        object: [place_noun]
        subject: [person_noun, animal_noun, vehicle_noun]
      - words: [move back to, move back into]
        state: "{subject} [live] in {object}"
        object: [place_noun]
        subject: [person_noun]
        not_object: [position, point, place]
      - words: [return from, come back from, get back from, fly back from, drive back from]
        state: "{subject} [be] at {object}"
        object: [place_noun, organisation_noun, meeting, conference, party, wedding, funeral]
        subject: [person_noun, animal_noun, vehicle_noun]
      - words: [return from, come back from, get back from]
        state: "{subject} [be] on {object}"
        object: [holiday, vacation, leave, trip, tour, honeymoon, mission, expedition, journey]
        subject: [person_noun]
      - words: [return to, come back to]
        state: "{subject} [be] in {object}"
        object: [power, office, politics]
        subject: [person_noun, organisation_noun]
      - words: [return to, go back to]
        state: "{subject} [have] {object}"
        object: [job, post, position]
        subject: [person_noun]
      - words: [return to, go back to, come back to]
        state: "{subject} [be] in {object}"
        object: [place_noun]
        not_subject: [abstract_noun, event_noun, time_noun, measure_noun, this, that]
        not_object: [point, position, place, field, area, world]
      - words: [revert to, switch back to]
        state: "{subject} [use] {object}"
        object: [name, method, system, version, format, setting, currency]
      - words: [relapse into, lapse back into, fall back into, slip back into]
        state: "{subject} [be] in {object}"
        object: [coma, recession, poverty, debt, chaos]
      - words: [reunite with]
        state: "{subject} [be] with {object}"
        object: [person_noun, animal_noun, organisation_noun]
      - words: [return to, go back to, come back to, get back to]
        state: "{subject} [be] at {object}"
        object: [work, table, desk, scene, party, meeting, base, door, window, counter]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
      - words: [return to, go back to, come back to, get back to, climb back into, get back into,
          get back in]
        state: "{subject} [be] in {object}"
        object: [bed, car, seat, chair, court, service, business, custody, orbit]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
      - words: [go back into, come back into, walk back into, step back into, run back into,
          get back into]
        state: "{subject} [be] in {object}"
        object: [place_noun]
        subject: [person_noun, animal_noun, they, family, couple, crowd, troop]
        not_object: [place, world, field, area, market, path, territory, zone]
      - words: [go back to, get back to, fall back to]
        state: "{subject} [be] asleep"
        object: [sleep]
      - words: [return to, go back to, get back to, come back to]
        state: "{subject} [be] normal"
        object: [normal, normality, normalcy]
      - words: [return from, come back from, get back from]
        state: "{subject} [be] at {object}"
        object: [event_noun, work, front]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
        not_object: [war, battle]
      - words: [return from, come back from]
        state: "{subject} [be] in {object}"
        object: [war, battle]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
      - words: [return from, come back from]
        state: "{subject} [be] in {object}"
        object: [exile, retirement, space, orbit]
        subject: [person_noun, animal_noun, vehicle_noun, organisation_noun, they, family, couple,
          crowd, troop]
