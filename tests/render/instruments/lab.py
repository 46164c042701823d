"""A stage with its instruments, worked through the router as in the window."""

from render.input import MOUSE, Frame, Phase, Pointer
from render.instruments.catalogue import instrument_panels
from render.instruments.overlays import Overlays
from render.ui.dock import Dock
from render.ui.header import ui_unit
from render.ui.router import Router
from render.ui.widgets import Look, Ui
from tests.support.rig import Stage


class Lab(Stage):
    def __init__(self, preset, panels=(), size=(800, 600), **options):
        self.dock = None
        super().__init__(preset, size, **options)
        self.router = Router()
        self.dock = Dock(instrument_panels(self.session), self.router)
        self.dock.show_only(panels)
        self.panels = self.dock.panels
        self.overlays = Overlays(self.scene)
        self.draw()

    @property
    def look(self):
        return Look(self.scene.theme, ui_unit(self.canvas.rect.size))

    def frame(self, draw=False):
        super().frame()
        self.dock.update(Frame(self.period, self.wall))
        self.overlays.update()
        if draw:
            self.draw()

    def draw(self):
        if self.dock is None:
            return
        stage = self.dock.arrange(self.canvas.rect, self.look.unit)
        self.scene.draw(self.canvas, stage)
        ui = Ui(self.canvas, self.look, self.router, owner="stage")
        self.overlays.draw(ui, stage)
        self.router.controls = ui.controls
        self.dock.draw(self.canvas, self.look)

    def tap(self, owner, name, across=0.5):
        self.draw()
        rect = self.router.find((owner, name)).rect
        at = rect.left + across * rect.width, rect.centery
        for phase in (Phase.DOWN, Phase.UP):
            assert self.router.handle(Pointer(MOUSE, phase, at, self.wall))
        self.draw()
