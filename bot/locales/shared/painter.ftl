### Requests to the image model.

painter-style = a painted book illustration in gouache, with soft light and a muted palette
painter-place = Style: { $style }. Genre and mood: { $genre }. { $rating } No lettering and no border.
    A wide view of a place, { $name }, as it is described here: { $description }
painter-portrait = Style: { $style }. Genre and mood: { $genre }. { $rating } No lettering and no border.
    A head-and-shoulders portrait, centred on a plain background, of one fictional character, { $name }: { $description }
painter-everyone = Suitable for young teenagers: gentle, and everyone fully clothed.
painter-mature = It may be dark or frightening, with everyone fully clothed.
