# Verbs that take an earlier event or state for granted.
#
# repetitive_verb: re- means "again", and stripping it leaves the verb of the earlier event. Verbs
# whose re- is lexicalised (recover, replace, resign) are left out.
# restitutive_*: the earlier state is spelt out, as in change_of_state.yaml.
format: 1
classes:
  repetitive_verb:
    words:
      # The same thing happened to the object before, whoever did it.
      - words: [reaccredit, reactivate, readjust, readmit, realign, reallocate, reanalyse,
          reanalyze, reanchor, reannex, reappoint, reapportion, reappraise, reapprove, rearm,
          rearrange, rearrest, reassemble, reassess, reassign, reattach, reauthenticate,
          reauthorise, reauthorize, rebandage, rebaptise, rebaptize, rebind, reboil, rebook,
          rebottle, rebroadcast, rebuild, rebury, rebutton, recalculate, recalibrate, recarpet,
          recatalog, recatalogue, recategorise, recategorize, recertify, recharter, recheck,
          reclassify, reclean, recoat, recolonise, recolonize, recommission, recompile, recompute,
          recondemn, reconfigure, reconfirm, reconnect, reconquer, reconsecrate, reconvene, recook,
          recopy, recriminalise, recriminalize, recut, redecorate, rededicate, redefine, redeploy,
          redeposit, redesign, redesignate, redevelop, redigitise, redigitize, rediscover,
          redistribute, redraft, redraw, redub, redye, reedit, reelect, reemploy, reenable,
          reencode, reencrypt, reenergise, reenergize, reequip, reerect, reestablish, reestimate,
          reevaluate, reexamine, refasten, refill, refilm, refinance, refold, reforge, reformat,
          reformulate, refound, refreeze, refurnish, regild, reglaze, reglue, regrade, rehang,
          reheat, rehire, rehospitalise, rehospitalize, reignite, reimplant, reimplement, reimpose,
          reimprison, reincarcerate, reindex, reinfect, reinflate, reinitialise, reinitialize,
          reinject, reinoculate, reinsert, reinspect, reinstall, reinstitute, reinsulate,
          reintegrate, reinter, reinterpret, reinterrogate, reinterview, reintroduce, reinvestigate,
          reissue, relabel, relandscape, relaunch, relegalise, relegalize, relicense, relight,
          relist, reload, relock, remake, remap, remeasure, remix, remold, remould, remount,
          renationalise, renationalize, renegotiate, renominate, renumber, reoccupy, reopen,
          reorganise, reorganize, repack, repackage, repaint, repaper, repave, replan, replant,
          replaster, replay, replot, repolish, repopulate, repost, repot, repressurise,
          repressurize, reprice, reprint, reprivatise, reprivatize, reprocess, reprogram,
          reprogramme, republish, repurchase, reroof, resample, rescan, reschedule, rescore, reseal,
          reseed, resell, resend, resentence, resequence, resharpen, reshoot, resow, respray,
          restabilise, restabilize, restage, restain, restart, resterilise, resterilize, restitch,
          restock, restring, restuff, resubmit, resupply, resurvey, resynchronise, resynchronize,
          retag, retell, retest, rethread, retie, retighten, retile, retrain, retranscribe,
          retranslate, retransmit, retune, retype, reupholster, reupload, reuse, revaccinate,
          revalidate, revarnish, reverify, rewash, reweave, reweigh, rewire, rewrap, rewrite,
          rezone]
        control: object
      # The same subject did it before.
      - words: [reacquire, readopt, reaffirm, reappear, reapply, reascend, reassert, reassume,
          reattempt, reattend, reaudition, reawaken, reboard, reclimb, recommence, reconsider,
          recontact, recross, redescend, redial, reembark, reemerge, reemphasise, reemphasize,
          reencounter, reengage, reenlist, reenrol, reenroll, reenter, reerupt, reexperience,
          reexplain, reexplore, refile, reinhabit, reinvade, reinvite, rejoin, relearn, relisten,
          remarry, reoccur, reoffend, requalify, reread, reregister, restate, restudy, resubscribe,
          retackle, revisit, rewatch]
        control: subject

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
        object: [person_noun]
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
      - words: [reunify]
        state: "{object} [be] united"
      - words: [recharge]
        state: "{object} [be] charged"
        object: [battery, phone, laptop, device]
      - words: [reforest]
        state: "{object} [be] forested"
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
      - words: [redo]
        state: "{object} [be] done"
        object: [work, homework, test, calculation, assignment, exercise]
      - words: [retake, resit]
        state: "{subject} [take] {object}"
        object: [exam, examination, test, course, class]
      - words: [retry]
        state: "{object} [be] tried"
        object: [person_noun, case]
      - words: [relive]
        state: "{subject} [experience] {object}"

  restitutive_subject_verb:
    words:
      - words: [return, come back, go back, get back]
        state: "{subject} [be] there"
        subject: [person_noun, animal_noun, vehicle_noun]
        strength: 0.6
      - words: [return, come back]
        state: "{subject} [be] present"
        subject: [pain, symptom, cancer, fever, headache, rash, disease, problem]
      - words: [recur]
        state: "{subject} [occur]"
      - words: [relapse]
        state: "{subject} [be] ill"
        subject: [patient]
      - words: [reunite]
        state: "{subject} [be] together"
        subject: [person_noun, organisation_noun, family, couple, band, team]
      - words: [resurface]
        state: "{subject} [be] present"
        not_subject: [submarine, diver, whale]
        strength: 0.6
      - words: [revive]
        state: "{subject} [be] conscious"
        subject: [person_noun, animal_noun]
      - words: [regrow, grow back]
        state: "{subject} [be] there"
        subject: [hair, grass, forest, tree, plant, tail, nail, skin]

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
      - words: [revert to, switch back to]
        state: "{subject} [use] {object}"
        object: [name, method, system, version, format, setting, currency]
      - words: [relapse into, lapse back into, fall back into, slip back into]
        state: "{subject} [be] in {object}"
        object: [coma, recession, poverty, debt, chaos]
      - words: [reunite with]
        state: "{subject} [be] with {object}"
        object: [person_noun, animal_noun, organisation_noun]
