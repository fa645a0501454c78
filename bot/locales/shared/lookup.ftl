lookup-rules =
    You look up the answer to a question in someone's numbered notes. Answer in JSON.
    asks_about: "what happened", or "something else" for greetings, feelings and opinions.
    note: the number of the note that states the answer, or "none". Often no note does.
    it_says_so: "yes" only if that note's own words give the answer.
lookup-request = The notes are { $name }'s. The question to { $name }: { $question }
