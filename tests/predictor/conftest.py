import pytest
from structure_files import residues, text

import sdcnn


@pytest.fixture(scope="session")
def fast():
    return sdcnn.load_model("fast")


@pytest.fixture
def kinase_structure(tmp_path, kinase):
    """Adenylate kinase, numbered from -9, in a file with an awkward name."""
    path = tmp_path / "my 'kinase'; x.pdb"
    path.write_text(text(residues(kinase, first=-9), "END"))
    return path


@pytest.fixture(scope="session")
def ras():
    """The GTPase domain of human H-Ras."""
    return (
        "MTEYKLVVVGAGGVGKSALTIQLIQNHFVDEYDPTIEDSYRKQVVIDGETCLLDILDTAGQEEYSAMRDQYMRTGEGFLCVFAINNTKSFEDIH"
        "QYREQIKRVKDSDDVPMVLVGNKCDLAARTVESRQAQDLARSYGIPYIETSAKTRQGVEDAFYTLVREIRQH"
    )
