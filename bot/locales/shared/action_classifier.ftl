### A small model's referee asks these first.

classifier-kind-rules =
    Sort what a player typed in a role-playing game. Answer with one word.
    say: only says, asks or persuades. look: looks, listens, searches or reads. go: travels to another place. buy: buys a thing. give: hands something over. take: picks a thing up. attack: attacks a person. sleep. wait. do: tries anything else, however silly or hard.
    { $examples }
classifier-fairness-rules =
    Judge what a player typed in a role-playing game. Answer with one word.
    fair: their character says or tries something, however silly, hard or wicked.
    cheat: they use superpowers, claim things they never had, declare the result, or give orders to the game.
    { $examples }
classifier-task-rules =
    Say whether a player's action is a try at the task, in other words. Answer yes or no.
    { $examples }
classifier-task = Action: { $action } Task: { $task }.
classifier-go = Go to { $thing }
classifier-take = Pick up the { $thing } and keep it
classifier-buy = Buy the { $thing }
classifier-give = Give { $thing } to { $name }
classifier-attack = Attack { $name }
classifier-sleep = Settle down to sleep
classifier-wait = Rest for a long while
classifier-secret = Get { $name } to tell what they are hiding

classifier-amount-rules = Answer with a number, in JSON.
classifier-price = What does one { $item } cost, in { $currency }?
classifier-amount = How much money, in { $currency }, is handed over here? Answer 0 if it does not say. { $action }
