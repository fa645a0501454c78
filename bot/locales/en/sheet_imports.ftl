## Importing players' character sheets.

import-other-rules = “{ $name }” is a character for the { $its } rules, and this story uses { $table }. Bring a { $table } character, or choose a { $its } story.
import-version-unknown = “{ $name }” is a character file of version “{ $version }”, which this Tablekeep cannot read. Upgrade Tablekeep.
import-rules-unknown = “{ $name }” is for rules called “{ $rules }”. Choose from: { $known }.
import-value-invalid = { $name }: “{ $key }” cannot be read ({ $why }).
import-pasted-damaged = The pasted sheet is cut short or damaged. Copy all of it again or, if it is too long for the box, upload it as a file.
import-pasted-nameless = The pasted sheet has no name. Give the character one, and copy it again.
import-other-game = This キャラクター保管所 sheet is for the game “{ $game }”. Only Call of Cthulhu's 6th and 7th editions (coc and coc7) can be read.
import-read = Read { $name }, for the { $rules } rules:
import-all-read = Nothing was left unread.
import-unread = Could not read:
import-no-rules = Nothing shows which rules { $name } is for, so only the memo, the values and the palette were kept, as text.
import-numbers-left = { $name } is for the { $its } rules, and this campaign uses { $table }. Only the text, the items and the palette were kept, and no stats or skills.
import-illegal = The values were saved as the sheet has them. Correct these before you play:
import-half-read = { $name }'s sheet has { $count ->
        [one] an entry
       *[other] { $count } entries
    } that could not be read, listed under “unread”.
field-unread = Could not be read
field-class = Class
field-attacks = Attacks
field-abilities = Abilities
field-spells = Spells
preview-level = level { $level }
preview-armour = armour { $armour }
