"""Drops a file on a window as a file manager does, by the XDND protocol."""
from Xlib import X, display
from Xlib.protocol import event

from desktop import wait_for


def drop(display_name, window_id, path, x, y):
    server = display.Display(display_name)
    atom = server.intern_atom
    source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    target = server.create_resource_object("window", int(window_id))

    def send(name, *words):
        data = [source.id, *words, 0, 0, 0, 0][:5]
        target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, data)))
        server.flush()

    def hears(name):
        while server.pending_events():
            heard = server.next_event()
            if heard.type == X.SelectionRequest:
                content = f"{path.as_uri()}\r\n".encode()
                heard.requestor.change_property(heard.property, heard.target, 8, content)
                heard.requestor.send_event(event.SelectionNotify(
                    time=heard.time, requestor=heard.requestor, selection=heard.selection,
                    target=heard.target, property=heard.property))
                server.flush()
            elif heard.type == X.ClientMessage and heard.client_type == atom(name):
                return True
        return False

    send("XdndEnter", 5 << 24, atom("text/uri-list"))
    send("XdndPosition", 0, x << 16 | y, X.CurrentTime, atom("XdndActionCopy"))
    wait_for(lambda: hears("XdndStatus"), "the window to accept the file")
    send("XdndDrop", 0, X.CurrentTime)
    wait_for(lambda: hears("XdndFinished"), "the window to take the file")
    server.close()
