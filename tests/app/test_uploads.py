from app.opening.uploads import Inbox, Upload

TILED = b'<map><tileset firstgid="1" source="../sets/Cave.tsx"/></map>'


def test_a_map_and_its_picture_can_arrive_in_any_order():
    together = Inbox().sort({"a.pgm": b"image", "a.yaml": b"map"})
    assert together == Upload("a.yaml", b"map", {"a.pgm": b"image"})
    inbox = Inbox()
    inbox.sort({"a.pgm": b"image"})
    assert inbox.sort({"a.yaml": b"map"}) == together
    inbox = Inbox()
    inbox.wait_for(inbox.sort({"a.yaml": b"map"}), "maps/A.pgm")
    assert inbox.sort({"a.pgm": b"image"}) == together


def test_a_picture_serves_one_map_only():
    picture, first = {"map.pgm": b"first"}, {"map.yaml": b"one"}
    for arrivals in ([picture | first], [picture, first], [first, picture]):
        inbox = Inbox()
        for files in arrivals:
            if not (upload := inbox.sort(files)).companions and upload.name == "map.yaml":
                inbox.wait_for(upload, "map.pgm")
        assert upload.companions == picture
        assert inbox.sort({"map.yaml": b"two"}).companions == {}


def test_tilesets_come_before_or_after_their_map():
    whole = Upload("level.tmx", TILED, {"cave.tsx": b"tiles"})
    inbox = Inbox()
    assert inbox.sort({"cave.tsx": b"tiles"}) is None
    assert inbox.sort({"level.tmx": TILED}) == whole
    inbox = Inbox()
    inbox.expect_parts_of(inbox.sort({"level.tmx": TILED}))
    assert inbox.sort({"town.json": b'{"tilecount": 4}'}) is None, "that is another map's"
    assert inbox.sort({"cave.tsx": b"tiles"}) == whole
    inbox.expect_parts_of(None)
    assert inbox.sort({"cave.tsx": b"tiles"}) is None, "the map is no longer on show"
