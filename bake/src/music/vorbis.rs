//! Encodes a loop so that the engine plays it without a gap.
//!
//! The engine decodes the last Vorbis packet whole, padding and all, so a loop must end exactly
//! where a packet does. The edges of a stream are also coded badly. So more than one turn is
//! encoded, and the packets of exactly one are cut from the middle.

use super::{RATE, Result};
use crate::sound::synth::SAMPLE_RATE_HZ;
use ogg::PacketWriteEndInfo::{EndPage, EndStream, NormalPacket};
use ogg::{PacketReader, PacketWriter};
use std::{io::Cursor, num::NonZero};
use symphonia::core::{
    audio::SampleBuffer,
    formats::{FormatReader, SeekMode, SeekTo},
    io::MediaSourceStream,
};
use symphonia::default::{formats::OggReader, get_codecs};
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};

/// Samples in a short packet. The same packets recur only in a loop that is a multiple of this.
const GRID: usize = 128;
/// Samples of the loop that are encoded again before and after it.
const OVERLAP: usize = 512 * GRID;
/// Packets that come before the audio.
const HEADERS: usize = 3;
const PACKETS_PER_PAGE: usize = 32;
/// Fixed, so that baking again gives the same bytes.
const SERIAL: u16 = 1;

/// The length in samples of a loop of about `seconds`.
pub fn loop_length(seconds: f64) -> usize {
    (seconds * RATE) as usize / GRID * GRID
}

/// An Ogg file of one turn of the loop, which starts on or just before its first beat.
pub fn encode_loop(samples: &[f64]) -> Result<Vec<u8>> {
    let length = samples.len();
    let turns = samples.iter().cycle().skip(length - OVERLAP).take(length + 2 * OVERLAP);
    let whole = encode(&turns.map(|&sample| sample as f32).collect::<Vec<_>>())?;
    let mut ends = Vec::new();
    for packet in decode(&whole)? {
        ends.push(ends.last().unwrap_or(&0) + packet.len());
    }
    let (first, last) = (0..ends.partition_point(|&end| end <= OVERLAP))
        .rev()
        .find_map(|first| Some((first, ends.binary_search(&(ends[first] + length)).ok()?)))
        .ok_or("no two packets are a loop apart; add a drum to the first beat")?;
    cut(&whole, &ends, first, last)
}

/// Keeps audio packets `first` to `last`. The first gives no samples: it only primes the decoder.
fn cut(whole: &[u8], ends: &[usize], first: usize, last: usize) -> Result<Vec<u8>> {
    let mut reader = PacketReader::new(Cursor::new(whole));
    let mut writer = PacketWriter::new(Vec::new());
    for header in 0..HEADERS {
        // Vorbis wants a page for the first header, and a fresh one for the audio.
        let end = if header == 1 { NormalPacket } else { EndPage };
        writer.write_packet(reader.read_packet_expected()?.data, SERIAL.into(), end, 0)?;
    }
    for (index, position) in ends[..=last].iter().enumerate() {
        let packet = reader.read_packet_expected()?.data;
        let end = match index.checked_sub(first) {
            None => continue,
            Some(_) if index == last => EndStream,
            Some(kept) if (kept + 1) % PACKETS_PER_PAGE == 0 => EndPage,
            Some(_) => NormalPacket,
        };
        writer.write_packet(packet, SERIAL.into(), end, (position - ends[first]) as u64)?;
    }
    Ok(writer.into_inner())
}

fn encode(samples: &[f32]) -> Result<Vec<u8>> {
    let rate = NonZero::try_from(SAMPLE_RATE_HZ)?;
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(rate, NonZero::<u8>::MIN, Vec::new(), SERIAL.into())
            .bitrate_management_strategy(QualityVbr { target_quality: 0.39 })
            .build()?;
    // Given everything at once, the encoder slows down greatly.
    for block in samples.chunks(4096) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}

/// The samples of each packet, read as the engine does: with symphonia, after a seek to the start.
pub fn decode(bytes: &[u8]) -> Result<Vec<Vec<f64>>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let mut reader = OggReader::try_new(stream, &Default::default())?;
    let track = reader.default_track().ok_or("no track")?;
    let mut decoder = get_codecs().make(&track.codec_params, &Default::default())?;
    while reader.next_packet().is_ok() {}
    reader.seek(SeekMode::Accurate, SeekTo::Time { time: Default::default(), track_id: None })?;
    let mut packets = Vec::new();
    while let Ok(packet) = reader.next_packet() {
        let audio = decoder.decode(&packet)?;
        let mut buffer = SampleBuffer::new(audio.capacity() as u64, *audio.spec());
        buffer.copy_interleaved_ref(audio);
        packets.push(buffer.samples().to_vec());
    }
    Ok(packets)
}
