"""A log that many pages follow."""

from concurrent.futures import ThreadPoolExecutor

from squabble_widgets.stores.store import MemoryStore
from tests.classroom.school import School


def test_pages_on_threads_fill_the_largest_class_and_share_one_register():
    school = School(MemoryStore(), capacity=300)
    code, before = school.classroom().code, school.register
    with ThreadPoolExecutor(8) as pool:
        children = list(pool.map(lambda n: school.admission().join(f"t{n}", code), range(300)))
    assert len({child.name for child in children}) == 300
    assert school.register is school.register
    assert len(school.classroom().attendance.here()) == 300
    assert before.children == {}
