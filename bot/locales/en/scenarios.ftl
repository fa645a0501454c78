### Compiling a scenario from its document.

scenario-gm = A faithful keeper of a written scenario, who adds colour and no facts.
scenario-conversion = How its numbers are read at this table (not by its author)
scenario-estimate = Compiling “{ $name }” as a scenario takes { $calls } model calls, with about { $sent } tokens sent and { $written } written.
scenario-compiled-before = “{ $name }” has been compiled before, so it takes no tokens.
scenario-go-on = Go on?
scenario-progress = Reading the scenario: { $done } of { $of } parts are done.
scenario-kept = The compile has stopped. What it has read is kept, so the same file goes on from there.
scenario-declined = Nothing was compiled.
scenario-or-lore = Is “{ $name }” a scenario to play, and not lore?
scenario-read-as-lore = “{ $name }” is read as lore. If it is a scenario to play, add --kind scenario.
scenario-which = Is “{ $name }” background lore for this campaign, or a scenario to play in its place? The narrator may repeat lore, so a mystery’s solution belongs in a scenario.

## The report.

scenario-contents = Places: { $places }. People: { $people }. Clues: { $clues }. Texts to read out: { $texts }. Handouts: { $handouts }. Timed events: { $events }. Foes: { $foes }. Endings: { $endings }.
scenario-rules-kept = It is played under its own rules, { $rules }, by a party of { $party }.
scenario-rules-converted = Its numbers are mapped to the rules { $rules }, for a party of { $party }.
scenario-problems = Not understood: { $count }. The GM still reads all of the text, and the full report says what they are.
scenario-no-problems = Nothing was reported as unclear.
scenario-problem-no-place = No place could be confirmed, so the GM will improvise the opening and search the text as you go.
scenario-problem-name = “{ $about }” does not stand in the document, and was left out.
scenario-problem-quotation = A quotation that starts “{ $about }” was not found, so it cannot be shown word for word.
scenario-problem-way = A way leads to no known place: { $about }.
scenario-problem-person = Someone could not be placed, and is left to the GM to bring in: { $about }.
scenario-problem-hour = An event has no hour that code can keep, and is left to the GM: { $about }.
scenario-problem-too-many = A campaign has no room for another place, so “{ $about }” is left to the GM.
scenario-problem-left-out = Things of one kind that a campaign has no room for: { $about }.
scenario-problem-unclear = { $about }
scenario-found-problems = Not understood
scenario-found-places = Places
scenario-found-people = People
scenario-found-secrets = The truth
scenario-found-clues = Clues
scenario-found-texts = Texts to read out
scenario-found-handouts = Handouts
scenario-found-events = Timed events
scenario-found-foes = Foes
scenario-found-endings = Endings

## Refusals.

scenario-small-model = The small model cannot run a written scenario. The bot’s operator has to set a large one, as docs/services.md says.
scenario-too-short = “{ $name }” has too little text to be a scenario. A scanned PDF needs text recognition first, and one idea can be played as a premise.
scenario-no-answer = The model gave no usable answer for a part of the scenario. Try again, or use a stronger model.
scenario-gone = That upload is no longer kept. Send the file again.
scenario-busy = That scenario is being compiled already.
scenario-alone = A scenario is a story of its own. Leave out campaign, premise, continue, length and level.
scenario-one-document = A scenario is one .md, .txt, .pdf or .docx file. Any other files have to be characters or lorebooks.
scenario-with-lore-options = A scenario becomes a campaign of its own, so --into, --audience and --json do not go with it.
campaign-not-in-source = { $where }: warning: “{ $name }…” is not word for word in the passages of its source.

## Options, buttons and the editor.

option-scenario = An adventure to run, as Markdown, text, PDF or Word
option-scenario-rules = The rules to play a scenario under (default: its own, or the nearest)
option-kind = Whether a document is a scenario to compile, or lore
cli-spoilers = List all that was found in a scenario, and what was not understood.
button-scenario-compile = Compile it
button-scenario-play = Compile and open a lobby
button-scenario-replace = A scenario, to replace the campaign
button-scenario-gm = Lore for the GM alone
button-scenario-public = Public lore
button-scenario-again = Go on
button-scenario-report = Full report (spoilers)
section-handouts = Handout { $name }
section-foes = Foe { $name }
section-passages = Passage { $name }
section-add-handouts = Add a handout
section-add-foes = Add a foe
section-add-passages = Add a passage
field-when = When
scenario-no-adventure = “{ $name }” reads as { $kind ->
    [rulebook] a rulebook
    [lore] background lore
   *[other] something else
}, and not as an adventure to play. Give an adventure, or add this to a campaign as lore.
scenario-problem-ability = The figures of the ability “{ $about }” could not be read, so it is left to the GM.
