"""LigBind's chains (Xia et al. 2023): BioLiP of February 2021, one file for each PDB ligand."""

from pathlib import Path

from sdcnn.core.chains import Chain
from sdcnn.core.files import StrPath

# Later commits drop the data, and change the licence.
FOLDER = "YYingXia/LigBind/d0e469ac9161d57dae0b7611f3136ee04f02b122/dataset/ligand-specific_dataset"

FILES = {
    "ATP": (475, "0f6c3c21533042fd79f8ac59b1bbca779949d7d93a25dc8d27f850408233a011"),
    "ANP": (309, "a1ac9fd98b4e962f2444623cae47258a6998d9e39cdcc2602a43be1f5226f164"),
    "AGS": (110, "4c8ea13a6124aac6114bc1010bee1fab3b1b31c4b03b9a45e2fe1c548a5b42b5"),
    "ACP": (89, "3e0c3b8219d0fb664a1e72a8b2cb4d3cae816c3bdac31560c80de980916d7d98"),
    "APC": (60, "1701871ae6ebc0b4a05244ccd82f0440f71cdf29d13b655f299a048208487d8d"),
    "DTP": (44, "00e3eed20c21b9493af737cb4affd7397229f938b2ec14b2b1fad3515419da96"),
    "GTP": (117, "6f83324ed04d50af9f21a3daf61512d77986ce3752e7c1f6d614b0fb27d64bfb"),
    "GNP": (60, "36a0b6f904b8da144019020b84b50ee2231dc10885f872af02f53ca640ba5016"),
    "GSP": (20, "97b7b257263d89911f1367b21f60a8fe93f4e7048e785ce162359df853d171e8"),
    "GCP": (7, "3d1e40045f23fb5b8c75219944b39b80a78781d3cda8df39138a6eab4061962b"),
    "GDP": (167, "bf733b035da3509d48a588f0f7ce8df51493116b2007128065abe7d63f76c97a"),
    "DGT": (32, "1f7f399425087f5caf8ef9b3bde21d9eafde632616eec89a6cb91d3c6049e9c7"),
    "NAD": (264, "81fe9b5fe05617dffd726be5ae2e2b149d6f4fe89fcabca1d3fd081f8fef21c8"),
    "NAI": (80, "599d02e0e2242a9e427023f73d6fcc2a11fa39a159cfedb5ae1313f37fdbfc5c"),
    "NAP": (210, "c9a1aae6ecf20f9d1095cf714ead2aa4e6560b9f66894e4b21c62e130a30d240"),
    "NDP": (146, "06e010496027d5e4ffbe00ffaeccc8c9bb1ae71e3da5c992be6232eba8f71c82"),
    "FAD": (282, "98e0e49eebd83659e615208a1721a3b2045d800a436f04b8047cad820f086ef9"),
    "SAM": (194, "b721c21d96a02a944610cbbcb943d8963fe77558c5f675dcdc99076bd813a4a1"),
    "SAH": (225, "8e6d0082568a21fa6ace56d97cf9bf71fda70457a2ee7eb3a31c2216a3e4778b"),
    "COA": (212, "3154a27fa76f081c6d5167c6b738085eba3d5f5b0bcdc61ac68240acbd37a3a1"),
    "ACO": (111, "8049510fddfa8e8d1b7bfebb90bd76cd307fa84d9b5b7c527c4885eb849007db"),
    "ADP": (557, "a041f90726123f984e3037ddce7044ce3045cf3b564ae198e399a35f6ceae658"),
    "AMP": (302, "3e8b0a3901e08ba0680489975e08a2415ce01d53807b8425e8f75c3c896be2c7"),
}
"""By ligand code, the number of chains and the SHA-256."""


def file_name(code: str) -> str:
    return f"{code}-binding-dataset.txt"


def read_ligbind(path: StrPath, ligand: str) -> list[Chain]:
    """A line is `date:pdb_chain:residues:positions from 0:sequence`."""
    chains = []
    for line in Path(path).read_text().splitlines():
        _, name, _, positions, sequence = line.split(":")
        site = set(map(int, positions.split()))
        labels = "".join("01"[n in site] for n in range(len(sequence)))
        chains.append(Chain(name, sequence, {ligand: labels}))
    return chains
