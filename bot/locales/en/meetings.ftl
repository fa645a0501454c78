### Scheduled sessions.

command-schedule = Schedule a session or a serial. With no options, list what is coming
command-config-timezone = Set the time zone in which /schedule reads times
option-zone = Such as Europe/Berlin, or a large city near you
option-when = Such as “Friday 8pm”, “Jan 9 19:30” or “every Saturday at 20:00”
option-scheduled-campaign = A campaign to start. Leave it out to go on with this channel's story
option-scheduled-story = A story to go on with, if not this channel's
option-repeat = How often
option-serial = For admins: a show that the AI plays, with the audience's votes
repeat-0 = once
repeat-1 = every day
repeat-7 = every week
config-zone = Time zone: { $zone }
privacy-meetings = Your answer to a scheduled session, and your votes and suggestions for a serial, are kept until it starts.

## Times that cannot be used.

zone-unknown = I know no time zone “{ $name }”. Pick one from the list, such as Europe/Berlin.
time-unreadable = I could not read “{ $words }” as part of a time. Try “Friday 8pm”, “tomorrow 19:30” or “Jan 9 20:00”.
time-no-hour = At what time of day? Add one, as in “Friday 8pm”.
time-no-weekday = On which day of that week? Add one, as in “Friday next week at 8pm”.
time-no-such-day = There is no such day. Check the date, and that it falls on the weekday that you gave.
time-skipped = In { $zone } the clocks jump over that time, because daylight saving begins. Pick another.
time-past = { $time } has passed. It is now { $now } in { $zone }.
time-too-far = A session can be scheduled up to a year ahead.

## Setting one up.

meeting-needs-a-time = Say when, such as “Friday 8pm”.
meeting-needs-a-story = This channel has no story to go on with. Pick a campaign, or a story to continue.
meeting-two-stories = Pick a campaign to start or a story to continue, not both.
meeting-repeat-differs = The time that you typed repeats differently from the repeat that you picked. Give only one of them.
meeting-serial-of-a-show = A serial needs an adventure. A council, a debate or a comedy act has no world to go on in.
meeting-too-many = This server has { $max } things scheduled, which is the most. Call one off first.
meeting-too-late = That time has passed since I asked. Use /schedule again.
meeting-confirm = Is this right?
meeting-which = That could mean more than one time. Which is it?
meeting-starts = Start “{ $title }” here:
meeting-goes-on = Go on with “{ $title }” here:
meeting-no-zone = This server has no time zone yet, so I used { $zone }. An admin can set one with /config timezone, or you can add one, as in “8pm Berlin”.
meeting-table-here = Another table is running here. If it is still here then, I wait { $minutes } minutes for it to end.
meeting-scheduled = It is scheduled. Its card is in the channel.
meeting-none = Nothing is scheduled. Try /schedule with a time, such as “Friday 8pm”.
button-confirm-time = Schedule it

## The card.

card-coming = ✅ **Coming ({ $count }):** { $who }
card-away = ➖ **Can't make it:** { $who }
card-how = Sign up to get one reminder, { $minutes } minutes before. The lobby opens here by itself, and whoever has played before gets their character back.
card-episode = 📺 **Episode { $number }.** What should happen? The most votes win.
card-serial = The AI plays every part. The serial stops after { $max } episodes in a row that nobody votes on or takes part in.
card-held = started
card-not-held = not held
button-coming = I'm in
button-away = Can't make it
button-twist = Suggest a twist
button-skip = Skip this one
button-call-off = Call it off
form-twist = What should happen in the next episode?
twist-of-a-quest = Something new comes to light about “{ $title }”
twist-of-a-place = Something calls the party to { $place }
event-session = A tabletop RPG session. To get a reminder and your seat, sign up on its card in the channel.
event-serial = An episode of a tabletop serial that the AI plays. Vote on what happens, on its card in the channel.
meeting-gone = That one has started, passed or been called off. /schedule lists what is coming.
meeting-full = This card holds { $max } answers, and is full. You can still come and watch.
meeting-host-only = Only the member who scheduled this, or an admin, can do that.
meeting-sure-to-skip = Skip this one? The answers on its card are dropped, and the next one stays.
meeting-sure-to-call-off = Call it off, with every repeat? The story itself is kept.

## Notices. Each follows the title.

meeting-reminder = We start { $when }.
meeting-open = It is time. The lobby is open: press Join if you have no seat yet.
meeting-episode = Episode { $number } begins.
meeting-under-way = It is time, and its table is already playing.
meeting-new-host = The host is no longer with us, so { $who } hosts from now on.
meeting-owner-gone = The player of { $seat } has left the server, so anyone may take that seat.
meeting-busy = It is time, but another story is being played here. Its host can finish it with /session end.
meeting-paused = It is time, but the last session is only paused. That table's host can finish it with /session end.
meeting-held-up = I will open the session as soon as I can, until { $until }.
meeting-never-free = No table came free in time, so this session was not held.
meeting-missed = I was offline when this was due, and it is too late to start now. Use /play to play anyway.
meeting-nobody = Nobody who is in the server has signed up, so this session is not held.
meeting-not-opened = This one could not start. { $cause }
meeting-skipped = This one is skipped.
meeting-called-off = It has been called off.
meeting-lapsed = It has not been held { $max } times in a row, so the schedule has stopped. /schedule starts it again.
meeting-unwatched = Nobody has touched the last { $max } episodes, so the serial has stopped. An admin can pick it up again with /schedule.
meeting-host-gone = The admin who scheduled this serial has left, is no longer an admin or has erased their data, so it has stopped. Another can pick it up with /schedule.
meeting-story-gone = Its story is no longer stored.
meeting-story-closed = Its last session was in a channel that you cannot see, so I cannot retell it.
meeting-channel-gone = Stopped, because its channel was deleted or closed to me. The story is kept: schedule it in another channel with “continue”.
meeting-cannot-post = I am not allowed to post in its channel.
## A time on the wall. The two lists are parted by spaces.

wall-time = { $weekday } { $day } { $month }, { $time }
weekdays = Mon Tue Wed Thu Fri Sat Sun
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
