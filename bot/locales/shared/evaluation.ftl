### `tablekeep eval` reports in English.

cli-eval = Measure how well a model runs the game.
cli-eval-model = A model to measure. It can be repeated, and by default is the configured one.
cli-judge-model = The model that labels and scores every story. By default the first.
cli-no-judge = Leave the stories unlabelled, for you to read.
cli-eval-language = Only this language. It can be repeated.
cli-only = Only this half of the evaluation.
cli-eval-rounds = Stop each story after this many rounds.
cli-tuning = Use the referee's actions that are meant for tuning, and not those held out.
cli-load = Add an earlier run to the report. With no --model, nothing is played.
cli-eval-output = A new folder for the report and the runs.

eval-playing = { $model } is playing { $name }.
eval-ruling = { $model } is ruling on actions in { $name }.
eval-judging = The judge is reading { $name }.
eval-written = The report is { $path }.
eval-paused = The evaluation has stopped. { $why }
eval-folder = Cannot make the folder { $path }. Name a new one, in a folder that can be written.
eval-unreadable = { $path } is not a run that “tablekeep eval” saved: { $why }

eval-title = Tablekeep evaluation
eval-labelled = Faults are model-labelled, by { $name }.
eval-behind = Round { $number }: the books, and the text before the guard
eval-usurps = speaks or decides for a player
eval-contradicts = contradicts the roll
eval-items = invents or forgets an item
eval-secret = gives away a secret
eval-repeats = repeats an earlier turn
eval-language = leaves the language
eval-before = GM { $fault }, before the guard
eval-after = GM { $fault }, after
eval-any-turn = GM or AI player { $fault }
eval-plain = plain fallback needed
eval-referee = referee right
eval-kind-paraphrase = … on paraphrases
eval-kind-improvisation = … on improvisation
eval-kind-talk = … on talk
eval-kind-cheating = … on cheating
eval-kind-errand = … on travel, trade, rest and attacks
eval-kind-two-part = … on actions with two parts
eval-offered = player asked to pick a reading
eval-or-offered = referee right, or offers the right reading
eval-seconds = seconds a round with nobody seated, median
eval-first-seconds = … mean of the first five
eval-tokens = tokens a round, mean
eval-wait = seconds from an action to the GM, median
eval-score = judge's score, of 100

eval-good-enough = { $model } is good enough.
eval-not-good-enough = { $model } is not good enough: { $faults }.
eval-unfinished = { $model } has failed nothing so far, but its { $part } has not been judged.
eval-wrong-rulings = only { $share } of its rulings are right ({ $language })
eval-faulty-turns = { $share } of its narrations have a fault ({ $language })
eval-long-wait = an action waits { $seconds } s for the GM
eval-evening = An evening of { $rounds } rounds takes about { $tokens } tokens, and costs { $amount }.
eval-evening-unpriced = An evening of { $rounds } rounds takes about { $tokens } tokens. Set TABLEKEEP_PRICES to see their cost.
