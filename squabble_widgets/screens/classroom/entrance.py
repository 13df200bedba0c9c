"""A child's way in: back to a seat that this device knows, or the code and then a name."""

from collections.abc import Iterator

from squabble_widgets.art.emblem import emblem
from squabble_widgets.art.mascots import moose
from squabble_widgets.classroom.admission import Admission
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.credentials import digest, new_secret
from squabble_widgets.classroom.names import LONGEST_NAME
from squabble_widgets.classroom.register import ClassError, Member
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _
from squabble_widgets.screens.classroom.arrival import token_key
from squabble_widgets.screens.screen import Screen
from squabble_widgets.screens.visit import Visit
from squabble_widgets.ui.controls import button, cue, picture
from squabble_widgets.ui.icons import icon
from squabble_widgets.ui.inputs import form, submit, text_box
from squabble_widgets.ui.markup import Action, Child, Element, act, h


class Entrance(Screen):
    """Asks for the code and a name. Each tab has its own token, so two tabs are two players."""

    def __init__(self, visit: Visit, classroom: Classroom, admission: Admission, code: str) -> None:
        super().__init__(visit)
        self._class, self._admission = classroom, admission
        self._token_key = token_key(classroom.id)
        self._code = ""
        """Once it has been found right."""
        self._term = 0
        self._name = ""
        self._refusal = ""
        self._tries = 0
        self._is_new = False
        self._forget_void_tokens()
        # The tab has its token before joining, so an answer lost on the way leaves no ghost.
        self._hold(visit.tab.get(self._token_key, "") or new_secret())
        if code and not self.child:
            self.check_code({"code": code})

    @property
    def child(self) -> Member | None:
        return self._admission.recognise(self.token)

    def keep_token(self) -> None:
        self.browser.device.put(f"{self._token_key}:{digest(self.token)[:8]}", self.token)

    def begin_again(self) -> None:
        self._code, self._is_new = "", False
        self._refusal = _("You are no longer in the class on this device. Ask your teacher.")

    def check_code(self, typed: dict[str, str]) -> None:
        code = typed.get("code", "")
        self._tries += 1
        try:
            self._admission.check_code(self.token, code)
            self._code, self._refusal = code, ""
            self._term = self._class.log.term
        except ClassError as error:
            self._refusal = str(error)

    def join(self, team: bool) -> None:
        self._refusal = ""
        try:
            self._admission.join(self.token, self._code, name=self._name, team=team)
        except (ClassError, SetupError) as error:
            self._refusal = str(error)

    def come_back_as(self, child_id: int) -> None:
        for token, child in self._known():
            if child.id == child_id:
                self._hold(token)

    def be_new(self) -> None:
        self._is_new = True

    def draw(self) -> Element:
        known = [] if self._is_new else [child for _token, child in self._known()]
        answers: Child
        if known:
            step, ask, answers = "back", _("Welcome back! Who are you?"), self._old_names(known)
        elif self._code and self._term == self._class.log.term:
            step, ask, answers = "who", _("Who is playing?"), self._who()
        else:
            step, ask, answers = "code", _("Type the class code"), self._code_form()
        return h(
            ".sq-page.sq-entrance",
            picture(moose(), selector="span.sq-host"),
            h("h2", ask),
            answers,
            self._refusal and h("p.sq-refusal", icon("warning"), self._refusal, role="alert"),
            cue(step, ask),
            key=step,
            scene=True,
        )

    def _code_form(self) -> Element:
        box = text_box(
            _("Class code"), "", None, name="code", inputmode="numeric", maxlength=12, focus=True
        )
        return form(act(self.check_code), box, submit(_("Go"), "next"), key=self._tries)

    def _who(self) -> Iterator[Child]:
        if self._class.register.choices.typed_names:
            yield text_box(
                _("Your first name"),
                self._name,
                act(self._type_name),
                about=_("Leave it empty for a surprise name."),
                maxlength=LONGEST_NAME,
            )
        yield h(
            ".sq-big-choices",
            _big_choice(icon("person"), _("Just me"), act(self.join, False)),
            _big_choice(icon("people"), _("Two of us"), act(self.join, True)),
        )

    def _old_names(self, known: list[Member]) -> Iterator[Child]:
        yield h(
            ".sq-big-choices",
            [
                _big_choice(mascot(child), child.name, act(self.come_back_as, child.id))
                for child in known
            ],
        )
        yield button(_("Somebody new"), act(self.be_new), icon="plus")

    def _type_name(self, name: str) -> None:
        self._name = name

    def _hold(self, token: str) -> None:
        self.token = token
        self.visit.tab.put(self._token_key, token)

    def _kept(self) -> dict[str, str]:
        device, prefix = self.browser.device, f"{self._token_key}:"
        return {name: device.get(name, "") for name in device if name.startswith(prefix)}

    def _known(self) -> list[tuple[str, Member]]:
        tokens = self._kept().values()
        return [(token, child) for token in tokens if (child := self._admission.recognise(token))]

    def _forget_void_tokens(self) -> None:
        for name, token in self._kept().items():
            if not self._admission.recognise(token):
                self.browser.device.put(name, None)


def mascot(child: Member) -> Element:
    return picture(emblem(child.picture), selector="span.sq-avatar.sq-mascot")


def _big_choice(symbol: Element, label: str, action: Action) -> Element:
    return h(
        "button.sq-big-choice", symbol, h("span", label), type="button", on_tap=action, focus=True
    )
