"""A new process for each measurement, so that none inherits another's memory or caches."""

import multiprocessing


def alone(function, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)
