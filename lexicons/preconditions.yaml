# The words that the neural fallback asks its model about where no rule has spoken. No rule reads
# them. The verbs of change and of repetition are asked about too, when their rule abstains.
format: 1
classes:
  # Verbs whose event often needs something to have happened first, which they do not name.
  precondition_verb: [
    # Tests, contests and applications
    pass, fail, flunk, graduate, drop out, finish, complete, qualify, win, lose, beat, defeat,
    concede, forfeit, elect, defend, outbid, succeed, survive, withdraw, pull out, disqualify,
    accept, reject, refuse, decline, turn down, approve, grant, deny, veto, ratify, sign off,
    shortlist,
    # Replies
    answer, reply, respond, call back, get back, hear back, write back, retaliate, avenge, retract,
    recant, refute, rebut, ignore, disregard, heed, obey, disobey, comply, defy, breach, fulfil,
    fulfill, forward,
    # Law
    acquit, convict, sentence, plead, pardon, parole, appeal, overrule, overturn, quash, uphold,
    dismiss, settle, release, exonerate, extradite, repeal, revoke, rescind, amend, waive,
    # Money and goods
    repay, pay back, pay off, refund, reimburse, compensate, default, foreclose, evict, redeem,
    recoup, inherit, sell, give back, give up, hand over, hand back, send back, bring back,
    take back, put back, return, run out, use up, replace, upgrade, renew, extend,
    regain, recover, restore, retain,
    # Posts and ties
    fire, sack, lay off, resign, retire, quit, step down, promote, demote, suspend, expel, impeach,
    reinstate, discharge, defect, secede, divorce, break up, split up, remarry, reconcile, betray,
    abandon, leave, move out, check out, log out, log off, hang up,
    # Plans
    cancel, postpone, reschedule, call off, delay, miss, arrive, resume,
    # Harm and its mending
    fix, repair, mend, correct, rectify, remedy, resolve, solve, cure, heal, relapse, miscarry,
    rescue, escape, flee, surrender, retreat, evacuate, crash, harvest, remove, reverse, undo,
    # Doing again
    rebuild, reopen, restart, reboot, reinstall, resell, resend, resubmit, rewrite, redo, retake,
    revisit, revise, revive, rejoin, reunite, resurface, reappear, relocate, redesign, reelect,
    recapture, reclaim, reconsider, reconstruct, reintroduce, reiterate, repeat, reuse]

  # Verbs of change with so many other senses that their rule's silence is nearly always right.
  unasked_verb: [get, go, come, put, take, move, turn, find, start, begin, appear, obtain, arise,
    run, remain, hand]

  # Words that may open a clause which is taken for granted, beyond those that the rules are sure of.
  temporal_cue: [after, before, since, while]
  # Words that show that a sentence has a comparison.
  comparison_cue: [than]
  # Words that show that a sentence may be a cleft.
  cleft_cue: [it]
