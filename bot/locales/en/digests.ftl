### A session's closing card, and what someone has missed.

command-catchup = What did I miss? The story since you last took part, with no spoilers
button-missed = What did I miss?
catch-up-heading = What you missed
catch-up-nothing = You have not missed anything. /recap has the story so far.
digest-quest = The quest:
digest-route = The way:
digest-done = Done:
digest-failed = Failed:
digest-dead = Died:
digest-found = Found out:
digest-best = Best roll:
digest-worst = Worst roll:
digest-gained = Gained:
digest-open = Still open:
digest-now = Now at
digest-improved = improved
reteller-last-seen = The reader already knows the story up to here, so leave this out: { $text }
reteller-request = story: tell what happened in the lines above, in order and in the past tense, to someone who was away ({ $limit }). Name who did the things that mattered, and end with where matters stand. Add nothing, and quote nobody.
## The replay.

replay-chapter = Session { $number }
replay-map = Map
replay-part = Part { $number } of { $of }
replay-in-parts = The replay comes in parts. Save them in one folder, and each links to the next.
cli-alone = Leave the chronicle's earlier sessions out of the web page.
