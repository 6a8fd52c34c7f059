"""ascmath on a Dask cluster. The ufuncs pickle by name, and every worker gives the same bits."""

import dask.array as da
import numpy as np
from dask.distributed import Client, LocalCluster

import ascmath


def main() -> None:
    x = np.linspace(0, 1000, 1_000_000, dtype=np.float32)
    # Uneven chunks: a result does not depend on where in an array its input lies.
    chunks = da.from_array(x, chunks=123_457)

    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            # The scheduler serves health checks even without a dashboard.
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        ) as cluster,
        Client(cluster) as client,
    ):
        client.run(ascmath.set_num_threads, 1)  # Dask already has a worker on each core.
        distributed = ascmath.j0f(chunks).compute()

    np.testing.assert_array_equal(distributed.view(np.uint32), ascmath.j0f(x).view(np.uint32))
    print(f"j0f of {x.size:,} values in {chunks.npartitions} chunks: the same bits as in one call")


if __name__ == "__main__":
    main()
