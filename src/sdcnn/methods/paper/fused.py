"""The training pass of `network.build_network`, on its own variables, rearranged for speed.

Activations are laid out (channel, position, sample), so each pass runs along long rows.
Tests hold the outputs, gradients and moving statistics to those of the stock layers.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from sdcnn.methods.paper.network import KERNEL
from sdcnn.methods.tensorflow_setup import keras, tf

Tensor: TypeAlias = tf.Tensor


def _patches(x: Tensor) -> Tensor:
    """(channel, position, sample) to (tap x channel, position x sample)."""
    channels, length, _ = x.shape
    taps = [x[:, tap : length - KERNEL + 1 + tap] for tap in range(KERNEL)]
    return tf.reshape(tf.concat(taps, 0), [KERNEL * channels, -1])


def _pairs(z: Tensor, samples: int) -> tuple[Tensor, Tensor]:
    """The two rivals of each pooling window, each (channel, window, sample)."""
    z = tf.reshape(z, [z.shape[0], -1, samples])
    windows = z.shape[1] // 2
    paired = tf.reshape(z[:, : 2 * windows], [-1, windows, 2, samples])
    return paired[:, :, 0], paired[:, :, 1]


def _unpool(gradient: Tensor, first_won: Tensor, length: int) -> Tensor:
    channels, windows, samples = gradient.shape
    routed = tf.stack([tf.where(first_won, gradient, 0.0), tf.where(first_won, 0.0, gradient)], 2)
    routed = tf.reshape(routed, [channels, 2 * windows, samples])
    return tf.reshape(tf.pad(routed, [[0, 0], [0, length - 2 * windows], [0, 0]]), [channels, -1])


def _track(norm: keras.layers.BatchNormalization, mean: Tensor, variance: Tensor) -> None:
    for moving, value in ((norm.moving_mean, mean), (norm.moving_variance, variance)):
        moving.assign(moving * norm.momentum + value * (1 - norm.momentum))


def _first_block(
    rows: Tensor, conv: keras.layers.Conv1D, norm: keras.layers.BatchNormalization
) -> Tensor:
    """With one input channel, the batch statistics follow from the patches' 3 x 3 covariance.

    So the normalisation folds into the kernel, and never touches the largest activation.
    """
    samples = rows.shape[0]
    patches = _patches(tf.pad(tf.transpose(rows), [[1, 1], [0, 0]])[None])
    centre = tf.reduce_mean(patches, 1, keepdims=True)
    patches -= centre
    covariance = tf.matmul(patches, patches, transpose_b=True) / patches.shape[1]
    kernel = conv.kernel[:, 0]
    variance = tf.reduce_sum(kernel * (covariance @ kernel), 0)
    _track(norm, tf.reduce_sum(kernel * centre, 0) + conv.bias, variance)
    first, second = (tf.reshape(side, [KERNEL, -1]) for side in _pairs(patches, samples))

    @tf.custom_gradient
    def activate(folded: Tensor, shift: Tensor) -> tuple[Tensor, Callable[..., Sequence[Tensor]]]:
        # As a matrix product. Written out, XLA recomputes it in each later pass, unvectorised.
        left, right = (tf.transpose(folded) @ side for side in (first, second))
        output = tf.nn.relu(tf.maximum(left, right) + shift[:, None])

        def backward(gradient: Tensor) -> Sequence[Tensor]:
            gradient = tf.where(output > 0, gradient, 0.0)
            total: Tensor = 0.0
            for side, won in ((first, left >= right), (second, left < right)):
                inputs = tf.concat([side, tf.ones_like(side[:1])], 0)
                total += tf.matmul(inputs, tf.where(won, gradient, 0.0), transpose_b=True)
            return total[:KERNEL], total[KERNEL]

        return output, backward

    folded = kernel * norm.gamma * tf.math.rsqrt(variance + norm.epsilon)
    return tf.reshape(activate(folded, norm.beta.value), [folded.shape[1], -1, samples])


def _later_block(
    x: Tensor, conv: keras.layers.Conv1D, norm: keras.layers.BatchNormalization
) -> Tensor:
    channels, length, samples = x.shape
    length -= KERNEL - 1
    count = length * samples

    @tf.custom_gradient
    def block(
        x: Tensor, kernel: Tensor, gamma: Tensor, beta: Tensor
    ) -> tuple[Sequence[Tensor], Callable[..., Sequence[Tensor]]]:
        patches = _patches(x)
        matrix = tf.reshape(kernel, [KERNEL * channels, -1])
        z = tf.transpose(matrix) @ patches
        mean = tf.reduce_mean(z, 1)
        z -= mean[:, None]
        variance = tf.reduce_mean(z * z, 1)
        inverse = tf.math.rsqrt(variance + norm.epsilon)
        scale = gamma * inverse
        left, right = _pairs(z, samples)
        first_won = (left - right) * scale[:, None, None] >= 0
        winner = tf.where(first_won, left, right)
        output = tf.nn.relu(winner * scale[:, None, None] + beta[:, None, None])

        def backward(gradient: Tensor, *_: Tensor) -> Sequence[Tensor]:
            gradient = tf.where(output > 0, gradient, 0.0)
            d_beta = tf.reduce_sum(gradient, [1, 2])
            d_gamma = tf.reduce_sum(gradient * winner, [1, 2]) * inverse
            through_statistics = (d_beta[:, None] + z * (d_gamma * inverse)[:, None]) / count
            d_z = scale[:, None] * (_unpool(gradient, first_won, length) - through_statistics)
            d_kernel = tf.reshape(tf.matmul(patches, d_z, transpose_b=True), kernel.shape)
            # The input's gradient is the padded output's, convolved with the reversed kernel.
            margin = [[0, 0], [KERNEL - 1, KERNEL - 1], [0, 0]]
            d_patches = _patches(tf.pad(tf.reshape(d_z, [-1, length, samples]), margin))
            reversed_kernel = tf.reshape(tf.transpose(kernel[::-1], [1, 0, 2]), [channels, -1])
            d_x = tf.reshape(reversed_kernel @ d_patches, x.shape)
            return d_x, d_kernel, d_gamma, d_beta

        return (output, mean, variance), backward

    weights = (tf.convert_to_tensor(w) for w in (conv.kernel, norm.gamma, norm.beta))
    output, mean, variance = block(x, *weights)
    _track(norm, mean + conv.bias, variance)
    return output


def training_logits(network: keras.Model, rows: Tensor, dropout_masks: Sequence[Tensor]) -> Tensor:
    """What `network(rows, training=True)` gives, with its dropouts' scaled masks passed in.

    The convolutions' biases get no gradient: normalisation takes them out again.
    """
    convs, norms, denses = (
        [layer for layer in network.layers if isinstance(layer, kind)]
        for kind in (keras.layers.Conv1D, keras.layers.BatchNormalization, keras.layers.Dense)
    )
    x = _first_block(rows, convs[0], norms[0])
    for conv, norm in zip(convs[1:], norms[1:], strict=True):
        x = _later_block(x, conv, norm)
    x = tf.reshape(tf.transpose(x), [rows.shape[0], -1])
    for dense, mask in zip(denses, dropout_masks, strict=False):
        x = dense(x) * mask
    return denses[-1](x)
