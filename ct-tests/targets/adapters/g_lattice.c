/* The G-lattice example on the generic sampler's batch. The secret bytes are the values, and
 * the outputs are all their digits. */
#include <string.h>

#include "../../../samplers/examples/g_lattice/g_lattice.h"
#include "adapter.h"

static g_lattice lattice;
static gaussct_generic samplers[G_WIDTHS];

static gaussct_status draw(const void *all, gaussct_rng *rng, int width, const double *centers,
                           int64_t *out) {
    return gaussct_generic_batch((const gaussct_generic *)all + width, rng, centers, out, G_VALUES);
}

void gct_setup(double sigma) {
    g_lattice_init(&lattice, sigma);
    for (int i = 0; i < G_WIDTHS; i++) {
        adapter_require(gaussct_generic_init(&samplers[i], lattice.sigmas[i],
                                             GAUSSCT_GENERIC_BASE_CDT, ADAPTER_BACKEND));
    }
}

void gct_run(const gct_input *in, int64_t *out) {
    g_scratch scratch;
    uint16_t values[G_VALUES];
    memcpy(values, in->secret, sizeof values);
    for (int j = 0; j < G_VALUES; j++) values[j] = (uint16_t)((values[j] * G_MODULUS) >> 16);
    g_lattice_sample(&lattice, draw, samplers, adapter_rng(), &scratch, values,
                     (int64_t(*)[G_VALUES])out);
}
