### Checking, importing, writing and managing campaigns. $where is a file, and often a line.

campaign-wants-text = { $where }: “{ $name }” must be text. Put it in quotes if it holds a colon or starts with a bracket.
campaign-scene-unreachable = { $where }: the scene “{ $name }” cannot be reached. Give a challenge that can be tried “goto: { $name }”, or add it to another scene's “ways”.
campaign-ending-unreachable = { $where }: the ending “{ $name }” cannot be reached. Give “ending: { $name }” to a challenge that can be tried, or to a clock that something ticks.
campaign-item-too-late = { $where }: the party cannot have “{ $name }” by now. Give it earlier, or add a way back to this scene.
campaign-item-too-few = { $where }: the party can have only { $suggestion } of “{ $name }” by now. Lower the count, or have more challenges give one.
campaign-secret-untold = { $where }: warning: no challenge reveals the secret of “{ $name }”. Add “reveal: { $name }” to one, or leave it to improvisation.
campaign-lore-too-long = { $where }: a campaign holds at most { $name } characters of lore. Leave some out.
campaign-file = { $where }: cannot use “{ $name }”. { $why }
campaign-more = There are more. Mend these first.
campaign-sound = { $title } is ready to play.
campaign-contents = Scenes: { $scenes }. Characters: { $cast }. Lore: { $lore } ({ $secret } for the GM alone). Rounds: { $rounds }.
forecast = Of { $sessions } simulated sessions, { $wins } were won. Half were over by round { $median } of { $rounds }, and four in five took { $short } to { $long } rounds.
forecast-endings = Endings: { $endings }.
forecast-defeat = all down
forecast-out_of_rounds = out of rounds
forecast-finished = with no ending
forecast-dead-end = In { $share }, the party had nothing left to try in “{ $scene }”. Add a way on, or a way back.
forecast-open = It has no win to aim for, so it was not simulated. It runs for up to { $rounds } rounds.
forecast-too-long = Its sessions are too long to simulate in the time allowed. It runs for up to { $rounds } rounds.

## Files.

file-encoding = Cannot tell how { $where } is encoded. Save it as UTF-8.
file-too-large = { $where } is over { $megabytes } MB. Make it smaller.
file-outside = The path “{ $name }” leads outside the campaign's folder. Move the file inside.
file-missing = There is no “{ $name }” in the campaign's folder. To upload a campaign with its files, zip the folder.
archive-too-large = { $where } holds over { $files } files, or unpacks to over { $megabytes } MB. Leave some out.
archive-damaged = { $where } is damaged, has a password, or is not an ordinary zip. Zip it again.
archive-no-campaign = { $where } holds no campaign.yaml. Add one.
archive-ambiguous = { $where } holds more than one campaign: { $names }. Keep one.
lore-kind-unknown = “{ $name }” is not a .md, .txt, .pdf or .docx file. Save it as one of those.
lore-empty = “{ $name }” holds no text. A scanned PDF needs text recognition first.
lore-pdf-too-long = “{ $name }” has over { $max } pages, or takes over a minute to read. Split it.
lore-damaged = “{ $name }” is damaged or has a password. Export it again, or save it as text.
output-exists = { $path } exists already. Give another --output.
output-needs-a-folder = This campaign has images or documents, which { $path } cannot hold. Give a folder or a .zip as --output.
output-unwritable = Cannot write to { $path }: { $cause }.

## Importing.

import-unknown = “{ $name }” is not a campaign, character card, lorebook, World Info file, Ccfolia character or lore document.
import-no-card = There is no character card inside “{ $name }”. Editing or re-saving an image removes its card, so use the original file.
import-card-damaged = The card inside “{ $name }” is damaged. Export it again.
import-not-json = { $where }: this is not valid JSON ({ $why }). Export it again.
import-too-complex = “{ $name }” is nested too deeply, or holds a number too long to read.
import-nameless = The card in “{ $name }” has no name. Give it one, and export it again.
import-empty = “{ $name }” has no entry that is turned on and holds text.
import-name-taken = The story already has someone called “{ $name }”. Rename one of them.
import-party-full = A party holds { $max } characters. Remove one first.
import-lore-full = A campaign holds { $entries } pieces of lore, of { $characters } characters in all. Remove some first.
import-needs-a-campaign = Lore belongs to a campaign. Say which one to add it to.
import-into-needs-output = --into never changes the campaign that it reads. Give --output for the result.
import-premise = A new adventure for { $name }.
import-user = traveller
import-someone = someone

## Writing and editing.

style-too-long = The genre or tone has { $length } characters. Shorten it to { $max }.
section-story = The story
section-cast = Character { $number } { $name }
section-scenes = Scene { $number } { $name }
section-lore = Lore { $number } { $name }
section-add-cast = Add a character
section-add-scenes = Add a scene
section-add-lore = Add lore
section-unknown = The campaign has no part “{ $name }” any more. Open it again with /campaign edit.
section-not-generated = This part cannot be regenerated by itself. Edit it instead.
edit-key-kept = “{ $name }” cannot be set here. Pick that part from the menu, or upload the campaign with its files.
field-title = Title
field-premise = Premise
field-quest = Quest
field-past = What the party shares
field-name = Name
field-description = Description
field-voice = Voice
field-secret = Secret
field-hint = Hint
field-text = Text
field-gm = Game master
field-rest = The rest (YAML)
audience-public = Public: anyone may know it
audience-gm = For the game master alone
draft-progress = Writing { $number } of { $of }: { $part }…
draft-unsaved = { $name } · a draft. It is kept, but nobody plays these changes until you save.
draft-saved = { $name } · saved, with no changes since.
draft-imported = Added to the draft, which has other unsaved changes.
draft-busy = This campaign is being written or saved. Try again when that is done.
draft-changed = That part has been changed since it was shown. Pick it from the menu again.
draft-interrupted = { $why } What is written so far is kept: go on with /campaign edit { $name }.
forecast-running = Simulating it…
new-menu = r N regenerates part N (1 to { $max }), e N edits it, and Enter finishes:
new-saved = Saved. Play it with “tablekeep play { $path }”.

## A server's campaigns.

campaign-row = { $name } · { $title } · { $state ->
    [bundled] bundled
    [draft] draft
    [changed] saved, with unsaved changes
   *[saved] saved
}
campaign-spoiler-free = No spoilers here. /campaign edit shows everything.
campaign-saved = Saved. Start it with /play campaign:{ $name }
campaign-downloaded = Only you can see this. The file holds every secret and ending.
campaign-delete-sure = Delete “{ $name }” for good? Stories being played go on. You can keep a copy with /campaign download first.
campaign-deleted = Deleted.
campaign-bundled = “{ $name }” comes with Tablekeep, and cannot be deleted.
campaign-gone = This server has no such campaign any more. See /campaign list.
campaign-exists = This server already has “{ $name }”. To replace it, upload again with that in the “campaign” option. Otherwise change the title.
campaigns-too-many = A server can keep { $max } campaigns. Delete one first.
upload-unreadable = Discord would not hand over “{ $name }”. Upload it again.
download-too-large = This campaign is too large to send here. Remove some pictures or lore with /campaign edit.
command-campaign = Make and manage this server's campaigns
command-campaign-list = List the campaigns
command-campaign-show = Show a campaign, with no spoilers
command-campaign-create = Have a whole campaign drafted from an idea
command-campaign-edit = Preview, regenerate or edit any part of a campaign
command-campaign-upload = Upload a campaign, character card, lorebook or lore document
command-campaign-download = Get a campaign's file, in private
command-campaign-delete = Delete one of this server's campaigns
option-which = Which campaign
option-idea = What the story is about, in a sentence or two
option-genre = Such as heist, ghost story or space western
option-tone = Such as cosy, grim or farcical
option-party = How many player characters (default: 3)
option-length = With a premise or continue: one evening with an ending, or a campaign with none
option-file = A scenario or lore (Markdown, text, PDF, Word), YAML or zip, a card or a lorebook
option-target = The campaign to replace, or to add the card or lore to
option-audience = Add a document as lore, for these to know (default: the GM alone, and anyone for a lorebook)
menu-section = Pick a part
button-draft-edit = Edit
button-draft-rewrite = Regenerate
button-draft-remove = Remove
button-draft-finish = Write what is blank
button-draft-save = Save
button-draft-discard = Discard changes
button-draft-delete = Delete
campaign-key-stray = { $where }: “{ $name }” has no value, and is not a key. Inside braces, put text that holds a comma in quotes.
lore-skipped = { $where }: warning: “{ $name }” is not read. Lore is .md, .txt, .pdf or .docx, and a lorebook has to be imported.
campaign-comment = { $where }: from “{ $name }” on, this line is a comment. Put the text in quotes, or move the comment to a line of its own.
campaign-text-cut = { $where }: warning: from “{ $name }” on, this line is a comment, and is left out of the text. Put the text in quotes, or move the comment to a line of its own.
campaign-word-lost = { $where }: warning: “{ $name }” is left out of the text, because YAML takes it for a tag or an anchor. Put the text in quotes.
campaign-pattern = { $where }: warning: the key “{ $name }” is not a valid regular expression, or repeats too much, so only that very text calls it up. Check its brackets, and put a backslash before a sign that is meant as text.
campaign-sign = { $where }: this text starts with “{ $sign }”, which YAML takes for a sign of its own. Put the whole text in quotes.
campaign-quote = { $where }: this text starts with a quotation mark ({ $sign }), so YAML ends it at the next one. Close the quote at its very end, or put the whole text in the other kind of quotes.
campaign-bracket = { $where }: the bracket that opens here is still open at line { $line }. Close it, and put text that holds a # or a comma in quotes.
campaign-backslash = { $where }: between double quotes, a backslash starts an escape. Use single quotes, or write it twice.
campaign-fence = { $where }: this is a Markdown code fence. Keep only the lines between the fences.
campaign-tab = { $where }: this line is indented with a tab, which YAML does not allow. Use spaces.
campaign-two-documents = { $where }: “---” starts a second document, and a campaign is only one. Remove this line.
campaign-control = { $where }: this line holds an invisible control character ({ $code }). Remove it.
campaign-is-an-import = “{ $name }” is a { $kind } file, and a campaign is YAML. Bring in a document or a character card with “tablekeep campaign import”.
import-is-a-campaign = “{ $name }” is a campaign, not lore. Check it or play it instead.
edit-key-doubled = “{ $name }” has a box of its own. Write it there.
discord-more-campaigns = -# There are more. Type in the “campaign” option of /play to find them.

## Open regions.

campaign-region-contents = People: { $people }. Facts: { $facts } ({ $hidden } hidden). Quests: { $quests }. Clocks: { $clocks }.
forecast-region = It is an open region, where the GM rules on whatever is tried, so it was not simulated. It runs for up to { $rounds } rounds.
forecast-no-scenes = It has no scenes, so a capable model prepares a region when it is played. These odds are for the small model's plots.
length-one-shot = one-shot
length-campaign = campaign
length-without-premise = A length can be chosen only for a new story from a premise. A written campaign has its own.
button-long-premise = Start a long campaign from a premise
section-region = The region
section-facts = { $kind ->
    [secret] Secret
   *[fact] Fact
} { $number } { $name }
section-quests = Quest { $number } { $name }
section-add-facts = Add a fact or a secret
section-add-quests = Add a quest

## Previews, for a campaign's author.

preview-length = { $length }, up to { $rounds } rounds, from { $hour }:00.
preview-unprepared = The region around it is yet to be written.
preview-clock = { $title } ({ $size } ticks)
preview-timed-clock = { $title } (full in { $time })
preview-hidden-clock = The players do not see it.
preview-minutes = { $count } min
preview-hours = { $count } h
preview-days = { $count } days
preview-aside = { $name } ({ $text })
preview-score = a score of { $score } or more
preview-no-roll = no roll
preview-easy = easy
preview-normal = normal
preview-hard = hard
preview-weak = weak
preview-ordinary = ordinary
preview-tough = tough
preview-deadly = deadly
preview-hostile = hostile
preview-wary = wary
preview-neutral = neutral
preview-friendly = friendly
preview-loyal = loyal
preview-win = Victory
preview-loss = Defeat
preview-item = gain { $value }
preview-clue = learn “{ $value }”
preview-reveal = the secret of { $value } comes out
preview-harm = lose { $value } HP
preview-heal = regain { $value } HP
preview-sanity = a sanity roll ({ $value })
preview-condition = { $value } for { $rounds } rounds
preview-dies = { $value } dies
preview-tick = “{ $value }” advances
preview-goto = on to { $value }
preview-ending = the story ends: { $value }
field-success = Success
field-failure = Failure
field-needs = Needs
field-loot = Leaves behind
field-goal = Goal
field-carries = Carries
field-money = Money
field-ways = Ways
field-items = Lying here
field-manner = Manner
field-wants = Wants
field-goods = Goods
field-about = About
field-then = Then
field-places = Places
fact-hidden = For the game master alone, until it is found out.
fact-public = Common knowledge.
field-arrival = On arrival
