### What the compiler of a scenario is told, besides scenario-survey.md and scenario-piece.md.

scenario-passages = The passages:
scenario-outline = The headings of the whole document: { $titles }
scenario-language = Write your own texts in the document's language, which is { $language }.
scenario-chosen-rules = It will be played under the rules “{ $rules }”.
scenario-same-rules = The story starts at { $hour }. It is played under its own rules, “{ $rules }”, so copy each foe's `hit_points`, `armour`, and the `attack` (a percentage or a bonus) and `damage` of its main attack. Under “5e”, `creature` is the English name of the standard creature, or else a rating such as “CR 2”.
scenario-other-rules = The story starts at { $hour }. It is played under other rules than its own, “{ $rules }”, at level { $level }, so give foes only a `grade` and `hit_points`. A middling character has about { $hit_points } hit points there, so scale a role's and a foe's to that. Under “5e”, add as `creature` the English name of the nearest standard creature that suits that level.
scenario-picks = The rules are “{ $rules }”. The scenario's choices: { $choices }
    The character: { $about }
    They carry: { $items }.
    Write in { $language }.
