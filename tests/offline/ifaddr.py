"""Stands in for ifaddr in every test and in the programs that tests start, so that no host finds a real network."""


class Adapter:
    pass


def get_adapters():
    return []
