from cubegame.jobs import Job


class IdleCoach:
    """Stands in for the coach. Its jobs end only when the test runs them."""

    def __init__(self):
        self.jobs = []

    def ask(self, work, *arguments):
        self.jobs.append(Job())
        return self.jobs[-1]
